import { byPlayer, campaignKeys, diceByPlayer, order, playerKeys, turnKeys } from "../../core/engine/keys.ts";
import { dice, isWaived } from "../../core/input/dice.ts";
import { either, type Read } from "../../core/input/field.ts";
import { distinct, filled, keyed, list, mapping, newId, oneOf, rowOf } from "../../core/input/shapes.ts";
import { count, hex, named, reference, text } from "../../core/input/values.ts";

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
