import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES } from "../../core/language/phrase.ts";
import type { Voice } from "../../core/language/say.ts";
import type { Circumstances, Failure } from "../../node/desk/wire.ts";
import { Speech } from "../../orders/speech.ts";
import { recall, remember } from "../../site/scripts/memory.ts";
import { Notice } from "../controls/Notice.tsx";
import { message, useQuestion } from "./calls.ts";
import { followFiles } from "./connection.ts";
import { type Desk, DeskContext } from "./context.ts";
import { Frame } from "./Frame.tsx";
import { hrefOf, openingOf, type Route, useRoute } from "./route.ts";
import { recoverUnsaved } from "./unsaved.ts";

/** Where to go from an address that names no campaign of the site: the one last open, else the first still in play. */
function redirection({ id, campaigns }: Desk["site"], { campaign, screen }: Route): string | undefined {
  const has = (wanted: string | undefined): boolean => campaigns.some(({ name }) => name === wanted);
  if (has(campaign) || (screen === "start" && campaign === "")) return undefined;
  const first = campaigns.find(({ isSealed }) => !isSealed) ?? campaigns[0];
  const name = [recall(`campaign:${id}`)].find(has) ?? first?.name;
  return name === undefined ? hrefOf("", "start") : openingOf(name);
}

/** A campaign opens at its first error, if it has one. */
function firstScreenOf({ name = "", faults, breaksRules }: NonNullable<Desk["campaign"]>): string {
  if (breaksRules) return hrefOf(name, "week");
  const error = faults.find(({ severity }) => severity === "error");
  return error ? hrefOf(name, "files", { file: error.file, line: error.line }) : hrefOf(name, "home");
}

/** The folder itself cannot be read, so there is no screen to show this on. */
const Unopened = ({ message, faults }: Extract<Failure, { kind: "refused" }>): JSX.Element => (
  <main class="desk">
    <Notice kind="error">
      <p>{[message, ...faults.map((fault) => `${fault.file}\n${fault.message}`)].join("\n")}</p>
    </Notice>
  </main>
);

/** Finds out where the GM is, and gives it to the frame and its screen. */
export function App(): JSX.Element | null {
  const route = useRoute();
  const place = `${route.campaign}/${route.screen}`;
  const [peekingAt, setPeekingAt] = useState<string>();
  const circumstances: Circumstances = { campaign: route.campaign, ...(peekingAt === place && { peeking: "yes" }) };
  const { answer: site, failure, isFresh } = useQuestion("shell.site", {}, circumstances);
  const asked = useQuestion("shell.campaign", route.campaign ? {} : undefined, circumstances);
  const campaign = asked.answer?.name === route.campaign ? asked.answer : undefined;
  const [isRecovered, setRecovered] = useState(false);

  useEffect(followFiles, []);
  useEffect(() => {
    if (site) recoverUnsaved(site.id).then(() => setRecovered(true));
  }, [site?.id]);
  useEffect(() => {
    setPeekingAt(undefined);
    if (message.value?.kind !== "news") message.value = undefined;
  }, [place]);
  useEffect(() => {
    if (!site || !isFresh) return;
    const target = redirection(site, route) ?? (campaign && route.screen === "" ? firstScreenOf(campaign) : undefined);
    if (target) location.replace(target);
    else if (campaign) remember(`campaign:${site.id}`, route.campaign);
  }, [site, isFresh, campaign, route]);

  // A campaign is started in the language that it will have.
  const language = LANGUAGES.find((one) => one === route.at.language) ?? site?.language ?? "en";
  const voice = useMemo(
    (): Voice => ({
      language,
      playerName: (id) => campaign?.overview?.players.find((player) => player.id === id)?.name,
    }),
    [language, campaign],
  );
  if (failure?.kind === "refused") return <Unopened {...failure} />;
  if (!site || !isRecovered) return null;
  const desk: Desk = {
    site: { ...site, language },
    campaign,
    route,
    circumstances,
    href: (screen, at) => hrefOf(route.campaign, screen, at),
    peek: () => setPeekingAt(place),
  };
  return (
    <DeskContext.Provider value={desk}>
      <Speech.Provider value={voice}>
        <Frame failure={asked.failure} />
      </Speech.Provider>
    </DeskContext.Provider>
  );
}
