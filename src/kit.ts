/** The one door through which a rule system uses the core. It is internal, and may change with any release. */

export type { Hero } from "./core/chronicle/chronicle.ts";
export type { Change } from "./core/chronicle/turn.ts";
export { type Emblem, type Icon, PIECE_ICONS, TERRAINS, type Terrain } from "./core/chronicle/vocabulary.ts";
export type { Roll } from "./core/chronicle/words.ts";
export {
  type Army,
  awaitResult,
  battleKeys,
  checkBattle,
  checkFighters,
  duelOf,
  everyoneIn,
  nextBattle,
  type Outcome,
  opponentsOf,
  outcomeOf,
  recordBattle,
  type Sides,
  UNDECIDED,
  undecided,
  wonBy,
} from "./core/engine/battles.ts";
export { tableOf } from "./core/engine/chronicler/wording.ts";
export {
  type Ask,
  badDice,
  chanceOf,
  holderOf,
  isExcused,
  lacksDice,
  numbersFor,
  roll,
  rollFor,
  rollFrom,
  worthOf,
} from "./core/engine/dice.ts";
export {
  type Addend,
  type Audience,
  type Details,
  EVERYONE,
  NEWS,
  type Sketch,
  totalOf,
} from "./core/engine/events.ts";
export {
  byPlayer,
  campaignKeys,
  diceByHex,
  diceByPlayer,
  isPass,
  listOrPass,
  type Order,
  order,
  orPass,
  orWaived,
  playerKeys,
  players,
  startingBuildings,
  tableKeys,
  turnKeys,
  unlessPassed,
} from "./core/engine/keys.ts";
export { mention } from "./core/engine/messages/mention.ts";
export { EMBLEM_NAMES, words } from "./core/engine/messages/words.ts";
export { diceSample } from "./core/engine/needs.ts";
export type { Blank, Offer } from "./core/engine/offers.ts";
export { awaitChoice, awaitOrders, eachPlayer, measure } from "./core/engine/orders.ts";
export type { Nicknames } from "./core/engine/peoples.ts";
export { decide, pick } from "./core/engine/picks.ts";
export { settle } from "./core/engine/players.ts";
export {
  buildingsProperty,
  fieldProperty,
  flagProperty,
  hexProperty,
  holderProperty,
  listProperty,
  numberProperty,
  openly,
  ownerProperty,
  playerProperty,
  terrainProperty,
} from "./core/engine/properties.ts";
export { acknowledge, keepsQueue, queuedBehind } from "./core/engine/queue.ts";
export { type RollOff, rollOff } from "./core/engine/roll-off.ts";
export { leadersOf, tiers } from "./core/engine/standings.ts";
export type { Founder, Founding, Newcomer, Passage, RosterRules, Starter } from "./core/engine/starter.ts";
export {
  defineSystem,
  type Option,
  type Phase,
  type PrivateTable,
  type Properties,
  type Property,
  type Rulings,
  type StateFields,
  type View,
} from "./core/engine/system.ts";
export type { Turn } from "./core/engine/turn.ts";
export { type Ending, type Hex, known, type PlayerId, sum } from "./core/engine/world.ts";
export { COLOURS, colour } from "./core/input/colours.ts";
export { d6, dice, diceAt, diceName, type Formula, formula, isWaived } from "./core/input/dice.ts";
export { nameIn, spellingWith, termOf } from "./core/input/entries.ts";
export { either, type Field, field, type Read, read, refined, refuse } from "./core/input/field.ts";
export { LIMITS } from "./core/input/limits.ts";
export { quoted } from "./core/input/lines.ts";
export { says, things } from "./core/input/messages/values.ts";
export { merged, type Node } from "./core/input/node.ts";
export { attempt, error, hasErrors } from "./core/input/problem.ts";
export {
  distinct,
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
} from "./core/input/shapes.ts";
export { Slot } from "./core/input/slot.ts";
export { type Names, Spelling, spellingOf, type Term } from "./core/input/spelling.ts";
export { textOr } from "./core/input/texts.ts";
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
  signed,
  spelt,
  text,
  word,
} from "./core/input/values.ts";
export { fold, namesakeOf } from "./core/language/fold.ts";
export { capitalised, midSentence } from "./core/language/grammar.ts";
export { catalogue, type Language, type Phrase, type Value, type Wording } from "./core/language/phrase.ts";
export { label, sentence, type Voice } from "./core/language/say.ts";
export { TERRAIN_TERMS } from "./core/language/terrains.ts";
export { type Address, addressOf, inMapOrder } from "./core/map/address.ts";
export { type Axial, axialOf, cellAt } from "./core/map/layout.ts";
export type { PlaceId, Topology } from "./core/map/topology.ts";
