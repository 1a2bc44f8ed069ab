import {
  battleKeys,
  campaignKeys,
  field,
  type Order,
  playerKeys,
  type Read,
  read,
  Spelling,
  spellingOf,
  things,
  turnKeys,
  UNDECIDED,
} from "../../kit.ts";
import { kinds, STANCES, TYPES } from "./messages/terms.ts";

const type = field.word(spellingOf(kinds.type, TYPES));
const items = field.list(field.text);
const stance = field.word(spellingOf(kinds.stance, STANCES));
const hexes = field.distinct(field.list(field.hex));

export const units = field.keyed(field.text, field.filled(field.mapping({ type, points: field.positive }, { items })));

const army = field.order({ units }, { name: field.text, reserve: field.count });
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

const REMARKS = new Spelling(things.key, ["allow", "notes"]);
export const isRemark = (key: string | number): boolean => REMARKS.find(`${key}`) !== undefined;

/** Points by unit, among which the remarks of any order may stand. */
const givenUp = field.refined(
  field.keyed(field.text, field.filled(field.anything)),
  (_, slot): Order => ({
    slot,
    ...Object.fromEntries(
      REMARKS.words.flatMap((key) => (slot.at(key).isWritten ? [[key, read(field.text, slot.at(key))]] : [])),
    ),
  }),
);
const all = new Spelling(kinds.unit, ["all" as const], () => ["tout", "toute", "tous", "toutes", "totalité"]);

const desertion = field.shorthand("roll", field.order({}, { roll: field.dice, losses }), field.dice);
export type DesertionOrder = Read<typeof desertion>;

const convert = field.order({ convert: field.count }, { from: field.reference });
const raise = field.order({ raise: field.newId, units }, { at: field.hex, name: field.text, reserve: field.count });
const reinforce = field.order({
  reinforce: field.reference,
  units: field.keyed(
    field.text,
    field.filled(field.shorthand("points", field.mapping({ points: field.positive }, { type, items }), field.positive)),
  ),
});
export type ConvertOrder = Read<typeof convert>;
export type RaiseOrder = Read<typeof raise>;
export type ReinforceOrder = Read<typeof reinforce>;

const spying = field.order(
  { army: field.reference, target: field.reference, bid: field.count },
  { counter: field.orPass(field.count), roll: field.dice },
);
export type SpyOrder = Read<typeof spying>;

const move = field.oneOf({
  path: field.order({ army: field.reference, path: field.someOf(field.hex, things.hex) }, { stance }),
  explore: field.order({ army: field.reference, explore: field.hex }, { roll: field.dice, stance }),
  transfer: field.order(
    { army: field.reference, transfer: field.someOf(field.reference, kinds.unit), to: field.reference },
    { stance },
  ),
  merge: field.order({ army: field.reference, merge: field.reference }, { stance }),
});
export type MoveOrder = Read<typeof move>;

const battle = field.order(
  { attacker: field.player, defender: field.player },
  {
    ...battleKeys,
    result: field.word(spellingOf(things.result, UNDECIDED)),
    losses: field.keyed(field.text, losses),
    fled: field.keyed(field.text, losses),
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
  disband: field.keyed(field.text, field.orPass(field.orWord(givenUp, all))),
  desertion: field.keyed(field.text, desertion),
  provision: field.keyed(
    field.text,
    field.orPass(field.shorthand("supply", field.order({ supply: field.count }), field.count)),
  ),
  troops: field.byPlayer(field.list(field.oneOf({ convert, raise, reinforce }))),
  espionage: field.listOrPass(spying),
  moves: field.byPlayer(field.list(move)),
  stances: field.keyed(field.text, stance),
  battles: field.list(battle),
});
