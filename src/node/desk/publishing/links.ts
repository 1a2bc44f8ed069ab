import { hasSecrets } from "../../../core/engine/situation/situation.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { sessionAt, slugAt } from "../../campaigns/open.ts";
import { Keyring } from "../../campaigns/players/keyring.ts";
import { linkOf, personalLinks } from "../../campaigns/players/links.ts";
import { linkVersionOf } from "../../campaigns/publishing/contents.ts";
import { campaignUrl } from "../../campaigns/site.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/publish.ts";
import type { WritingDesk } from "../writing-desk.ts";
import { campaignsInPlay, editionAt, outletOf } from "./outlook.ts";

const KEY_FILES = ["keys.yaml", "keys.yml", "keys-made.yaml", "keys-made.yml"];

export interface PersonalLink {
  readonly player: string;
  readonly state: "none" | "unpublished" | "works";
  /** Absent while it does not work, or the site has no address, or it is not for the GM's eyes. */
  readonly link: string | undefined;
}

export interface Links {
  readonly links: readonly PersonalLink[];
  readonly areWanted: boolean;
  readonly areDamaged: boolean;
  readonly areVeiled: boolean;
}

/** Links are wanted where the rules have secrets to tell, and once some players have one. */
async function keysAt(path: string): Promise<{ keyring: Keyring; players: readonly string[]; areWanted: boolean }> {
  const session = await sessionAt(path);
  const keyring = new Keyring(session.campaign.folder);
  const { players } = session.replayed({ withDrafts: false }).world;
  return { keyring, players, areWanted: !keyring.isEmpty || hasSecrets(session.campaign.system) };
}

export async function linksAt(desk: Desk): Promise<Links> {
  const { keyring, players, areWanted } = await keysAt(desk.campaign);
  const [sees, front, edition] = [await desk.sight(), campaignUrl(desk.campaign), editionAt(desk.root)];
  const isOnline = (key: string): boolean =>
    edition
      ? edition.items.some((item) => item.campaign === slugAt(desk.campaign) && item.version === linkVersionOf(key))
      : outletOf(desk.root).way !== undefined;
  const links = players.map((player): PersonalLink => {
    const key = keyring.keyOf(player);
    if (!key || !isOnline(key)) return { player, state: key ? "unpublished" : "none", link: undefined };
    return { player, state: "works", link: front && sees([player]) ? linkOf(front, key) : undefined };
  });
  const areVeiled = links.some(({ player, state }) => state === "works" && !sees([player]));
  return { links, areWanted, areVeiled, areDamaged: keyring.errors().length > 0 };
}

export async function makeLinks(
  desk: WritingDesk,
  what: Value,
  replaced: readonly string[] | "all",
  path = desk.campaign,
): Promise<void> {
  const files = KEY_FILES.map((file) => `${desk.site.sources.fileAt(path)}/${file}`);
  await desk.track(what, () => personalLinks(path, replaced === "all" ? [] : replaced, replaced === "all"), files);
}

/** Before a publication, so that it need not be made twice. */
export async function makeWantedLinks(desk: WritingDesk): Promise<void> {
  for (const path of campaignsInPlay(desk)) {
    const { keyring, players, areWanted } = await keysAt(path);
    if (areWanted && players.some((player) => !keyring.keyOf(player)))
      await makeLinks(desk, says.madeLinks(), [], path);
  }
}
