import {
  anything,
  battleKeys,
  byPlayer,
  campaignKeys,
  count,
  dice,
  distinct,
  filled,
  hex,
  keyed,
  list,
  listOrPass,
  mapping,
  newId,
  type Order,
  oneOf,
  order,
  orPass,
  orWord,
  player,
  playerKeys,
  players,
  positive,
  type Read,
  read,
  reference,
  refined,
  Spelling,
  shorthand,
  someOf,
  spellingOf,
  text,
  things,
  turnKeys,
  UNDECIDED,
  word,
} from "../../kit.ts";
import { kinds, STANCES, TYPES } from "./messages/terms.ts";

const type = word(spellingOf(kinds.type, TYPES));
const items = list(text);
const stance = word(spellingOf(kinds.stance, STANCES));
const hexes = distinct(list(hex));

export const units = keyed(text, filled(mapping({ type, points: positive }, { items })));

const army = order({ units }, { name: text, reserve: count });
export type ArmyKeys = Read<typeof army>;

export const realm = playerKeys(
  { capital: hex },
  { hexes: list(hex), supply: count, crowns: count, armies: keyed(newId, filled(army)) },
);
export const setup = campaignKeys(realm, {});

/** Points by unit. Only the turn can tell which units an army has by then, so the slot is kept. */
const losses = refined(keyed(text, filled(count)), (_, slot) => slot);

const REMARKS = new Spelling(things.key, ["allow", "notes"]);
export const isRemark = (key: string | number): boolean => REMARKS.find(`${key}`) !== undefined;

/** Points by unit, among which the remarks of any order may stand. */
const givenUp = refined(
  keyed(text, filled(anything)),
  (_, slot): Order => ({
    slot,
    ...Object.fromEntries(
      REMARKS.words.flatMap((key) => (slot.at(key).isWritten ? [[key, read(text, slot.at(key))]] : [])),
    ),
  }),
);
const all = new Spelling(kinds.unit, ["all" as const], () => ["tout", "toute", "tous", "toutes", "totalité"]);

const desertion = shorthand("roll", order({}, { roll: dice, losses }), dice);
export type DesertionOrder = Read<typeof desertion>;

const convert = order({ convert: count }, { from: reference });
const raise = order({ raise: newId, units }, { at: hex, name: text, reserve: count });
const reinforce = order({
  reinforce: reference,
  units: keyed(text, filled(shorthand("points", mapping({ points: positive }, { type, items }), positive))),
});
export type ConvertOrder = Read<typeof convert>;
export type RaiseOrder = Read<typeof raise>;
export type ReinforceOrder = Read<typeof reinforce>;

const spying = order({ army: reference, target: reference, bid: count }, { counter: orPass(count), roll: dice });
export type SpyOrder = Read<typeof spying>;

const move = oneOf({
  path: order({ army: reference, path: someOf(hex, things.hex) }, { stance }),
  explore: order({ army: reference, explore: hex }, { roll: dice, stance }),
  transfer: order({ army: reference, transfer: someOf(reference, kinds.unit), to: reference }, { stance }),
  merge: order({ army: reference, merge: reference }, { stance }),
});
export type MoveOrder = Read<typeof move>;

const battle = order(
  { attacker: player, defender: player },
  {
    ...battleKeys,
    result: word(spellingOf(things.result, UNDECIDED)),
    losses: keyed(text, losses),
    fled: keyed(text, losses),
    retreat: hex,
  },
);
export type BattleOrder = Read<typeof battle>;

export const orders = turnKeys(realm, {
  order: players,
  "game-master": text,
  weather: order({}, { text, block: hexes, ease: hexes, "approved-by": players, "refused-by": players }),
  passage: list(oneOf({ grant: order({ grant: player, by: player }), revoke: order({ revoke: player, by: player }) })),
  disband: keyed(text, orPass(orWord(givenUp, all))),
  desertion: keyed(text, desertion),
  provision: keyed(text, orPass(shorthand("supply", order({ supply: count }), count))),
  troops: byPlayer(list(oneOf({ convert, raise, reinforce }))),
  espionage: listOrPass(spying),
  moves: byPlayer(list(move)),
  stances: keyed(text, stance),
  battles: list(battle),
});
