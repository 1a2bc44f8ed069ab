/** The features that a long war of Mighty Empires does not stretch. */
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { fromNothing } from "./builds.ts";
import { placesSite, slipsSite, vaultSite } from "./large-sites.ts";
import { onSlowPhone, painted, stopwatch } from "./phone.ts";
import { serving } from "./preview.ts";
import { longWar, playedSite, remove, siteOf, WAR } from "./sites.ts";
import { cost, figure, row } from "./table.ts";
import { CHRONICLE, compare, type Sample, type Trial, timed } from "./timing.ts";

const NOTES = 500;
const PLAYERS = 12;

async function builds(rounds: number): Promise<void> {
  const sites = {
    [`a vault of ${NOTES} notes`]: vaultSite(NOTES),
    "300 places with links alone": await placesSite("links"),
    "300 places on a picture of 50 million pixels": await placesSite("outlines"),
  };
  for (const [name, root] of Object.entries(sites)) {
    const edited = (): Sample => {
      appendFileSync(join(root, WAR, "turns/10.md"), "More. ");
      return timed(root, [CHRONICLE, "build"]);
    };
    const { cold, warm } = await compare(rounds, { cold: fromNothing(root), warm: edited });
    row(`Cold build of ${name}`, figure(cold), `After an edit to the last turn: ${figure(warm)}`, "");
  }
  const { club, war } = await compare(1, {
    club: fromNothing(await playedSite("long-club", "club", { players: 6, turns: 100 })),
    war: fromNothing(siteOf("long-war", longWar(100))),
  });
  cost("Cold build of 100 turns of `rules: club`", club, "Mighty Empires", war);
}

/** Leaves the turn as it was before any slip. */
async function slips(root: string, rounds: number): Promise<void> {
  cpSync(join(root, "content"), join(root, "unsent"), { recursive: true });
  const { node, receive, roll } = await compare(rounds, {
    node: () => timed(root, ["-e", "0"]),
    receive: () => timed(root, [CHRONICLE, "receive", "--from", "chat.txt"]),
    roll() {
      const sample = timed(root, [CHRONICLE, "roll"]);
      remove(root, "content");
      cpSync(join(root, "unsent"), join(root, "content"), { recursive: true });
      return sample;
    },
  });
  cost(`\`receive\` of ${PLAYERS} slips`, receive, "Bare Node", node);
  cost("`roll`, with those slips kept", roll, "Bare Node", node);
}

function timeOrders(page: Page, url: string, rounds: number): Promise<Record<string, Sample>> {
  // The driver's own clicks wait for the page to keep still, which would be counted.
  const tap = (selector: string): Trial =>
    stopwatch(() => page.evaluate(`document.querySelector("${selector}").click()`).then(() => painted(page)));
  return compare(rounds, {
    "opening the orders page": stopwatch(async () => {
      await page.goto(url);
      await page.waitForFunction(`document.querySelector(".realms .offer")`);
    }),
    "choosing a realm, which draws its map": tap(".realms .offer"),
    "opening another phase": tap(".step h2 [aria-expanded=false]"),
    async "giving an order"() {
      const sample = await tap(".is-open .offer")();
      await page.evaluate("localStorage.clear()");
      return sample;
    },
  });
}

export async function features(rounds: number): Promise<void> {
  await builds(rounds);
  const root = await slipsSite(PLAYERS);
  await slips(root, rounds * 2 + 1);
  const taps = await serving(root, ["dev"], (url) =>
    onSlowPhone((page) => timeOrders(page, `${url}campaign/orders/`, rounds)),
  );
  for (const [name, sample] of Object.entries(taps)) row(`On a slow phone, ${name}`, figure(sample), "", "");
}
