/** What a system's keys and tables are read with, as it writes them: `field.order({ claim: field.hex })`. */

export { colour } from "../input/colours.ts";
export { dice, formula, signedFormula } from "../input/dice.ts";
export { either, field as custom, refined } from "../input/field.ts";
export { score } from "../input/score.ts";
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
} from "../input/shapes.ts";
export { textOr } from "../input/texts.ts";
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
} from "../input/values.ts";
export { emblemOrArms as emblem } from "./arms.ts";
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
