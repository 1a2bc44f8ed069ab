import { playersOf } from "../../../core/engine/players/names.ts";
import { Unreadable } from "../../../core/input/problem.ts";
import { wordMeant } from "../../../core/input/words/spelling.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { isSealed } from "../locate.ts";
import { says } from "../messages/keys.ts";
import { sessionAt, slugAt } from "../open.ts";
import { campaignUrl } from "../site.ts";
import { Keyring } from "./keyring.ts";

interface Links {
  readonly links: readonly { player: string; link: string }[];
  /** The players whose keys are new, and the file that holds them. */
  readonly made: readonly string[];
  readonly file: string;
  /** Without the site's address, the links start from its root. */
  readonly hasUrl: boolean;
}

export const linkOf = (frontPage: string, key: string): string => `${frontPage}dispatch/#${key}`;

/** Each player's personal link. Keys are made for those who have none, and for those named in `replace`. */
export async function personalLinks(path: string, replace: readonly string[], replaceAll = false): Promise<Links> {
  if (isSealed(path)) throw new Refusal(says.sealed());
  const session = await sessionAt(path);
  const names = playersOf(session.replayed({ withDrafts: false }));
  const players = names.words;
  if (players.length === 0) throw new Refusal(says.noPlayers());
  const url = campaignUrl(path);

  const keyring = new Keyring(session.campaign.folder);
  if (replaceAll) keyring.forget();
  for (const player of replace) keyring.forget(wordMeant(names, player));
  const errors = keyring.errors();
  if (errors.length > 0) throw new Unreadable(errors);
  const keyless = players.filter((player) => !keyring.keyOf(player));
  for (const player of keyless) keyring.make(player);
  keyring.save(session.campaign.language);

  const front = url ?? `${encodeURIComponent(slugAt(path))}/`;
  const links = players.map((player) => ({ player, link: linkOf(front, keyring.keyOf(player) ?? "") }));
  return { links, made: keyless, file: keyring.path, hasUrl: Boolean(url) };
}
