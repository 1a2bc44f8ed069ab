/** What a system's keys and tables are read with, as it writes them: `field.order({ claim: field.hex })`. */

export {
  distinct,
  entries,
  entryOf,
  filled,
  keyed,
  list,
  mapping,
  newId,
  oneOf,
  orNone,
  orWord,
  rowOf,
  sameFor,
  shorthand,
  someOf,
} from "../../input/fields/collections.ts";
export { colour } from "../../input/fields/colours.ts";
export { dice, formula, signedFormula } from "../../input/fields/dice.ts";
export { either, field as custom, refined } from "../../input/fields/field.ts";
export { score } from "../../input/fields/score.ts";
export { textOr } from "../../input/fields/texts.ts";
export {
  anything,
  count,
  flag,
  hex,
  named,
  number,
  player,
  positive,
  reference,
  referenceTo,
  signed,
  text,
  word,
} from "../../input/fields/values.ts";
export { emblemOrArms as emblem } from "../players/arms.ts";
export {
  byPlayer,
  diceByHex,
  diceByPlayer,
  listOrPass,
  order,
  orPass,
  orWaived,
  players,
  startingBuildings,
} from "./keys.ts";
