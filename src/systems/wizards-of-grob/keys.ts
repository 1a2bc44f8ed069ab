import { campaignKeys, field, isWaived, playerKeys, type Read, turnKeys } from "../../kit.ts";

export const wizardKeys = playerKeys({}, { home: field.hex });

export const setup = campaignKeys(wizardKeys, { globes: field.keyed(field.hex, field.filled(field.count)) });

const move = field.order({ piece: field.referenceTo("piece"), path: field.list(field.hex) });
export type Move = Read<typeof move>;

const landSpell = field.order(
  { land: field.named("land"), at: field.distinct(field.rowOf(2, field.hex)) },
  { roll: field.dice },
);
const animateSpell = field.order(
  { animate: field.named("animate"), id: field.newId, at: field.hex },
  { roll: field.dice, name: field.text },
);
const spell = field.oneOf({ land: landSpell, animate: animateSpell });
export type Cast = Read<typeof spell>;

const byHex = field.keyed(field.hex, field.diceByPlayer);
const fights = field.either([byHex, field.dice], (slot) => (isWaived(slot) ? field.dice : byHex));

const destroy = field.order({ piece: field.referenceTo("piece") }, { roll: field.dice });
export type Destroy = Read<typeof destroy>;

const go = field.mapping(
  {},
  { move: field.list(move), cast: field.list(spell), fight: fights, destroy: field.list(destroy), notes: field.text },
);
export type Go = Read<typeof go>;

export const orders = turnKeys(wizardKeys, { initiative: field.diceByPlayer, orders: field.byPlayer(go) });
