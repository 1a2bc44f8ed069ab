import type { CampaignMap } from "../../input/map/map.ts";
import { things } from "../../input/messages/values.ts";
import type { Slot } from "../../input/slot.ts";
import { Spelling } from "../../input/words/spelling.ts";
import { fold } from "../../language/fold.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId, Realm } from "../world.ts";

/** Each player's id, with the other names that they answer to: their realm's, and those of the people who play it. */
export type Register = ReadonlyMap<PlayerId, readonly string[]>;

export const registerOf = (realms: ReadonlyMap<PlayerId, Realm>): Register =>
  new Map(Array.from(realms, ([id, { name, playedBy }]) => [id, [name, ...playedBy]]));

/** Those whom `players` or `join` introduces, before it has been read. */
export const registerAt = (slot: Slot): Register =>
  new Map(
    slot.entries().map((entry) => {
      const names = [entry.at("name"), ...entry.at("played-by").items()].flatMap(({ text }) => text ?? []);
      return [`${entry.key}`.trim().normalize("NFC"), names];
    }),
  );

/** "The Red Fangs" answer to "Red Fangs". */
const AFTER_ARTICLE = /^(?:(?:the|les?|la) |l['’])(.+)/i;

/** A name that is another player's id or a hex's address keeps that meaning, even once that player has left. */
export function playerSpelling(
  register: Register,
  { addresses }: CampaignMap,
  ids: Iterable<PlayerId> = register.keys(),
): Spelling {
  const taken = new Set(Array.from(register.keys(), fold));
  const isFree = (name: string): boolean => !taken.has(fold(name)) && fold(addresses.find(name) ?? "") !== fold(name);
  const isUnused = (bare: string): boolean => ![...register.values()].flat().some((name) => fold(name) === fold(bare));
  const namesOf = (id: PlayerId): string[] =>
    (register.get(id) ?? []).flatMap((name) => [name, ...(AFTER_ARTICLE.exec(name)?.slice(1).filter(isUnused) ?? [])]);
  return new Spelling(things.player, ids, undefined, (id) => namesOf(id).filter(isFree));
}

export const playersOf = ({ world, campaign }: Turn, ids?: Iterable<PlayerId>): Spelling =>
  playerSpelling(registerOf(world.realms), campaign.map, ids);
