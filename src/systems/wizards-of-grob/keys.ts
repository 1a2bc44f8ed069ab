import {
  byPlayer,
  campaignKeys,
  count,
  dice,
  diceByPlayer,
  distinct,
  either,
  filled,
  hex,
  isWaived,
  keyed,
  list,
  mapping,
  named,
  newId,
  oneOf,
  order,
  playerKeys,
  type Read,
  reference,
  rowOf,
  text,
  turnKeys,
} from "../../kit.ts";

export const wizardKeys = playerKeys({}, { home: hex });

export const setup = campaignKeys(wizardKeys, { globes: keyed(hex, filled(count)) });

const move = order({ piece: reference, path: list(hex) });
export type Move = Read<typeof move>;

const landSpell = order({ land: named("land"), at: distinct(rowOf(2, hex)) }, { roll: dice });
const animateSpell = order({ animate: named("animate"), id: newId, at: hex }, { roll: dice, name: text });
const spell = oneOf({ land: landSpell, animate: animateSpell });
export type Cast = Read<typeof spell>;

const byHex = keyed(hex, diceByPlayer);
const fights = either([byHex, dice], (slot) => (isWaived(slot) ? dice : byHex));

const destroy = order({ piece: reference }, { roll: dice });
export type Destroy = Read<typeof destroy>;

const go = mapping({}, { move: list(move), cast: list(spell), fight: fights, destroy: list(destroy), notes: text });
export type Go = Read<typeof go>;

export const orders = turnKeys(wizardKeys, { initiative: diceByPlayer, orders: byPlayer(go) });
