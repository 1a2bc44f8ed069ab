import {
  distinct,
  filled,
  type Keys,
  keyed,
  list,
  type Mapped,
  type MappingField,
  mapping,
  newId,
  orNone,
  orWord,
  shorthand,
  someOf,
} from "../../input/fields/collections.ts";
import { colour } from "../../input/fields/colours.ts";
import { date, moment } from "../../input/fields/dates.ts";
import { dice, isWaived } from "../../input/fields/dice.ts";
import { either, type Field, field, type Read, refined } from "../../input/fields/field.ts";
import { language } from "../../input/fields/languages.ts";
import { isPass, pass } from "../../input/fields/pass.ts";
import { sentences, textOr, texts } from "../../input/fields/texts.ts";
import {
  anything,
  flag,
  hex,
  named,
  player,
  positive,
  reference,
  spelt,
  statePart,
  text,
  word,
  yesOrNo,
} from "../../input/fields/values.ts";
import { things } from "../../input/messages/values.ts";
import { subfolders } from "../../input/notes/subfolders.ts";
import { gmNotes } from "../../input/secrets/secrets.ts";
import type { Slot } from "../../input/slot.ts";
import { Spelling, spellingOf } from "../../input/words/spelling.ts";
import { words } from "../messages/words.ts";
import { emblemOrArms } from "../players/arms.ts";
import type { PlayerId } from "../world.ts";

/** The keys that every rule system has. A system adds its own through the functions here. */

type None = Record<never, never>;

const remarks = { allow: text, notes: text };

/** Anything that the GM can keep against the rules, or annotate. */
export type Order = Mapped<None, typeof remarks>;

export function order<Required extends Keys, Optional extends Keys = None>(
  required: Required,
  optional?: Optional,
): MappingField<Mapped<Required, Optional & typeof remarks>> {
  return mapping(required, { ...(optional as Optional), ...remarks });
}

/** `pass` says that a player has no orders, as against not having sent them. */
export type ByPlayer<T> = ReadonlyMap<PlayerId, T | "pass">;
export const orPass = <T>(orders: Field<T>): Field<T | "pass"> => orWord(orders, pass);
export const unlessPassed = <T>(given: T | "pass"): T | undefined => (given === "pass" ? undefined : given);

const everyone = ({ reading }: Slot): readonly PlayerId[] => reading.names.player?.words ?? [];

/** One `pass` may stand for everybody's: `spring: pass`. */
export const byPlayer = <T>(orders: Field<T>): Field<ByPlayer<T>> =>
  refined(orPass(keyed(player, orPass(orders))), (given, slot) =>
    given === "pass" ? new Map(everyone(slot).map((id) => [id, given])) : given,
  );

/** Orders that are listed rather than put under their players, and the players who have no more to give. */
export interface Listed<T> {
  readonly given: readonly T[];
  readonly passed: readonly PlayerId[];
}

const passes = keyed(player, word(pass));

/** An item such as `orcs: pass` passes for one player. A lone `pass`, or an empty list, passes for all. */
export function listOrPass<T>(orders: MappingField<T>): Field<Listed<T>> {
  const isPlayersPass = (entry: Slot): boolean => isPass(entry) && !orders.keys.find(`${entry.key}`);
  const holdsPasses = (slot: Slot): boolean => slot.entries().length > 0 && slot.entries().every(isPlayersPass);
  const item = either([orders, passes], (slot) => (holdsPasses(slot) ? passes : orders));
  return refined(orPass(list(item)), (items, slot) => {
    if (items === "pass" || items.length === 0) return { given: [], passed: everyone(slot) };
    return {
      given: items.filter((one): one is T => !(one instanceof Map)),
      passed: items.flatMap((one) => (one instanceof Map ? [...one.keys()] : [])),
    };
  });
}

export const players = distinct(list(player));

/** Something that holds dice, or `waived` for them all. */
export const orWaived = <T>(each: Field<T>): Field<T | Slot> =>
  either([each, dice], (slot) => (isWaived(slot) ? dice : each));

/** Dice under the hexes or players that they belong to. */
const diceBy = (key: Field<string>): Field<Slot> => orWaived(refined(keyed(key, dice), (_, slot) => slot));

export const diceByHex = diceBy(hex);
export const diceByPlayer = diceBy(player);

export const startingBuildings = keyed(hex, distinct(list(named("building"))));

const realm = {
  name: text,
  "played-by": texts,
  colour,
  emblem: emblemOrArms,
  ...remarks,
};
export type PlayerKeys = Mapped<None, typeof realm>;

export function playerKeys<Required extends Keys, Optional extends Keys>(
  required: Required,
  optional: Optional,
): MappingField<Mapped<Required, Optional & typeof realm>> {
  return mapping(required, { ...realm, ...optional });
}

/** A player who may since have left. */
const anyPlayer = named("anyPlayer");

const about = field({ kind: "either", options: [anyPlayer, hex] }, (slot) => {
  const { anyPlayer: realms, hex: hexes } = slot.reading.names;
  const found = spelt(slot, Spelling.ofAll(words.playerOrHex, hexes, realms));
  return realms?.words.includes(found) ? { player: found } : { hex: found };
});

const rumour = textOr(
  "text",
  mapping(
    { text },
    {
      source: text,
      about,
      truth: either([flag, text], (slot) => (yesOrNo(slot.text ?? "") === undefined ? text : flag)),
      to: filled(distinct(someOf(player, things.player))),
      "planted-by": anyPlayer,
      reveal: positive,
    },
  ),
  text,
);
export type RumourKeys = Read<typeof rumour>;

const leaver = shorthand("player", mapping({ player: anyPlayer }, { to: player }), anyPlayer);

const everyTurn = {
  title: text,
  date,
  deadline: moment,
  draft: filled(flag),
  status: word(spellingOf(words.status, { open: words.open, closed: words.closed })),
  rumours: sentences(rumour),
  gm: gmNotes,
  "house-rules": anything,
  rulings: list(anything),
  leave: list(leaver),
  absent: players,
  expect: statePart,
  end: mapping({ why: text }, { winners: players }),
  "machine-rolled": anything,
};
type Joining<Player> = { join: Field<Map<PlayerId, Player>> };
export type TurnKeys<Player = PlayerKeys> = Mapped<None, typeof everyTurn & Joining<Player>>;

export function turnKeys<Player, Phases extends Keys>(
  joiner: Field<Player>,
  phases: Phases,
): MappingField<TurnKeys<Player> & Mapped<None, Phases>> {
  const keys = mapping({}, { ...everyTurn, join: keyed(newId, filled(joiner)), ...phases });
  return keys as MappingField<unknown> as MappingField<TurnKeys<Player> & Mapped<None, Phases>>;
}

const everyCampaign = {
  format: positive,
  title: text,
  rules: reference,
  language,
  follows: text,
  subfolders,
  gm: anything,
  "house-rules": anything,
};
type Founding<Player> = { players: Field<Map<PlayerId, Player>> };
export type CampaignKeys<Player = PlayerKeys> = Mapped<None, typeof everyCampaign & Founding<Player>>;

export function campaignKeys<Player, Own extends Keys>(
  founder: Field<Player>,
  own: Own,
): MappingField<CampaignKeys<Player> & Mapped<None, Own>> {
  const keys = mapping({}, { ...everyCampaign, players: keyed(newId, filled(founder)), ...own });
  return keys as MappingField<unknown> as MappingField<CampaignKeys<Player> & Mapped<None, Own>>;
}

const everyTable = { turns: orNone(positive) };
export type TableKeys = Mapped<typeof everyTable, None>;

/** Every table is required, because the defaults supply those that a club leaves alone. */
export function tableKeys<Own extends Keys>(own: Own): MappingField<Mapped<typeof everyTable & Own, None>> {
  return mapping({ ...everyTable, ...own });
}
