import {
  battleKeys,
  COMMON_KEYS,
  campaignKeys,
  field,
  type Order,
  playerKeys,
  type Read,
  read,
  spellingOf,
  things,
  turnKeys,
  UNDECIDED,
} from "../../kit.ts";
import { kinds, STANCES, TYPES } from "./messages/terms.ts";

const anArmy = field.referenceTo("army");
const armyId = field.custom({ kind: "reference", of: "army" }, (slot) => read(field.text, slot));
const type = field.word(spellingOf(kinds.type, TYPES));
const items = field.list(field.text);
const stance = field.word(spellingOf(kinds.stance, STANCES));
const hexes = field.distinct(field.list(field.hex));

export const units = field.keyed(field.text, field.filled(field.mapping({ type, points: field.positive }, { items })));

export const army = field.order({ units }, { name: field.text, reserve: field.count });
export type ArmyKeys = Read<typeof army>;

export const realm = playerKeys(
  { capital: field.hex },
  {
    hexes: field.list(field.hex),
    supply: field.count,
    crowns: field.count,
    armies: field.keyed(field.newId, field.filled(army)),
  },
);
export const setup = campaignKeys(realm, {});

/** Points by unit. Only the turn can tell which units an army has by then, so the slot is kept. */
const losses = field.refined(field.keyed(field.text, field.filled(field.count)), (_, slot) => slot);

const REMARKS = COMMON_KEYS.spelling(things.key, ["allow", "notes"]);
export const isRemark = (key: string | number): boolean => REMARKS.find(`${key}`) !== undefined;

const byUnit = field.keyed(field.text, field.filled(field.anything));

/** Points by unit, among which the remarks of any order may stand. */
const givenUp = field.custom({ kind: "either", options: [field.order({}), losses] }, (slot): Order => {
  const remarks = [...read(byUnit, slot)].flatMap(([name, entry]) => {
    const key = REMARKS.find(name);
    if (key) entry.means(key);
    return key && entry.isWritten ? [[key, read(field.text, entry)]] : [];
  });
  return { slot, ...Object.fromEntries(remarks) };
});
const all = spellingOf(kinds.unit, { all: { en: "all", fr: "tout", also: ["toute", "tous", "toutes", "totalité"] } });

const desertion = field.shorthand("roll", field.order({}, { roll: field.dice, losses }), field.dice);
export type DesertionOrder = Read<typeof desertion>;

const convert = field.order({ convert: field.count }, { from: anArmy });
const raise = field.order({ raise: field.newId, units }, { at: field.hex, name: field.text, reserve: field.count });
const reinforce = field.order({
  reinforce: anArmy,
  units: field.keyed(
    field.text,
    field.filled(field.shorthand("points", field.mapping({ points: field.positive }, { type, items }), field.positive)),
  ),
});
export type ConvertOrder = Read<typeof convert>;
export type RaiseOrder = Read<typeof raise>;
export type ReinforceOrder = Read<typeof reinforce>;

const spying = field.order(
  { army: anArmy, target: anArmy, bid: field.count },
  { counter: field.orPass(field.count), roll: field.dice },
);
export type SpyOrder = Read<typeof spying>;

const move = field.oneOf({
  path: field.order({ army: anArmy, path: field.someOf(field.hex, things.hex) }, { stance }),
  explore: field.order({ army: anArmy, explore: field.hex }, { roll: field.dice, stance }),
  transfer: field.order(
    { army: anArmy, transfer: field.someOf(field.referenceTo("unit"), kinds.unit), to: anArmy },
    { stance },
  ),
  merge: field.order({ army: anArmy, merge: anArmy }, { stance }),
});
export type MoveOrder = Read<typeof move>;

const battle = field.order(
  { attacker: field.player, defender: field.player },
  {
    ...battleKeys,
    result: field.word(spellingOf(things.result, UNDECIDED)),
    losses: field.keyed(armyId, losses),
    fled: field.keyed(armyId, losses),
    retreat: field.hex,
  },
);
export type BattleOrder = Read<typeof battle>;

export const orders = turnKeys(realm, {
  order: field.players,
  "game-master": field.text,
  weather: field.order(
    {},
    { text: field.text, block: hexes, ease: hexes, "approved-by": field.players, "refused-by": field.players },
  ),
  passage: field.list(
    field.oneOf({
      grant: field.order({ grant: field.player, by: field.player }),
      revoke: field.order({ revoke: field.player, by: field.player }),
    }),
  ),
  disband: field.keyed(armyId, field.orPass(field.orWord(givenUp, all))),
  desertion: field.keyed(armyId, desertion),
  provision: field.keyed(
    armyId,
    field.orPass(field.shorthand("supply", field.order({ supply: field.count }), field.count)),
  ),
  troops: field.byPlayer(field.list(field.oneOf({ convert, raise, reinforce }))),
  espionage: field.listOrPass(spying),
  moves: field.byPlayer(field.list(move)),
  stances: field.keyed(armyId, stance),
  battles: field.list(battle),
});
