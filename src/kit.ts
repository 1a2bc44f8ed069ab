/** The one door through which a rule system uses the core. It is internal, and may change with any release. */

// What any program needs.
export { known, remembered } from "./core/basics/collections.ts";
export { clamped, sum } from "./core/basics/numbers.ts";

// What a system is, and all that its rules see of a turn.

export type { Context } from "./core/engine/context.ts";
export { defineSystem } from "./core/engine/define-system.ts";
export type { Phase } from "./core/engine/system.ts";
export type { Ending, Hex, PlayerId } from "./core/engine/world.ts";
export type { PlaceId } from "./core/map/topology.ts";

// The shape of the GM's files.

export * as field from "./core/engine/keys/fields.ts";
export { campaignKeys, type Order, playerKeys, tableKeys, turnKeys, unlessPassed } from "./core/engine/keys/keys.ts";
export { type Field, type Read, read, refuse } from "./core/input/fields/field.ts";
export { isPass } from "./core/input/fields/pass.ts";
export { LIMITS } from "./core/input/limits.ts";
export { COMMON_KEYS } from "./core/input/messages/keys.ts";
export { Slot } from "./core/input/slot.ts";
export type { Node } from "./core/input/yaml/node.ts";

// Words as the GM may type them.

export { corrected, spelt, wholeNumberIn, yesOrNo } from "./core/input/fields/values.ts";
export { nameIn, spellingWith, termOf } from "./core/input/words/entries.ts";
export { type Names, Spelling, spellingOf, type Term } from "./core/input/words/spelling.ts";
export { fold, namesakeOf, slug } from "./core/language/fold.ts";

// Whose go it is, what they may do, and what they choose.

export type { Key, Written } from "./core/edit/edit.ts";
export { scalarText } from "./core/edit/yaml-text.ts";
export { decide, pick } from "./core/engine/dice/picks.ts";
export { freeId } from "./core/engine/orders/free-id.ts";
export type { Need } from "./core/engine/orders/needs.ts";
export type { Blank, Budget, Foreseen, Offer, Question } from "./core/engine/orders/offers.ts";
export { eachPlayer, giveStartingHex } from "./core/engine/orders/orders.ts";
export { acknowledge, queuedBehind } from "./core/engine/orders/queue.ts";
export { tiers } from "./core/engine/standings.ts";

// What one player knows.

export { copyOf } from "./core/engine/copy.ts";
export { ALLOWED, bareOrders } from "./core/engine/situation/written.ts";
export type { Knowledge } from "./core/engine/system.ts";

// Dice, beyond a plain `turn.roll`.

export type { Roll } from "./core/chronicle/words.ts";
export {
  badDice,
  chanceOf,
  diceSlotOf,
  isExcused,
  lacksDice,
  numbersFor,
  rollFor,
  rollFrom,
  worthOf,
} from "./core/engine/dice/dice.ts";
export { type RollOff, rollOff } from "./core/engine/dice/roll-off.ts";
export { type Ask, diceSample, howToWrite } from "./core/engine/orders/needs.ts";
export { d6, diceAt, diceName, type Formula, isWaived } from "./core/input/fields/dice.ts";

// Battles.

export {
  type Army,
  type Battle,
  battleKeys,
  checkBattle,
  checkFighters,
  duelOf,
  everyoneIn,
  isUndecided,
  type Outcome,
  opponentsOf,
  type Postponed,
  type Sides,
  sidesIn,
  UNDECIDED,
  undecided,
} from "./core/engine/battles/battles.ts";
export {
  detailsOf,
  encounterKeys,
  outcomeAmong,
  scoreQuestions,
  writtenSides,
} from "./core/engine/battles/encounters.ts";
export { awaitResult, outcomeOf, wonBy } from "./core/engine/battles/outcomes.ts";
export { isOnTime, pendingIn, postponedIn, resumedBy } from "./core/engine/battles/postponed.ts";

// What a ruling can change.

export * as property from "./core/engine/keys/properties.ts";
export type { Properties, Property, Rulings } from "./core/engine/system.ts";

// Telling what happened, in both languages.

export type { Change } from "./core/chronicle/turn.ts";
export { type Addend, type Audience, type Details, EVERYONE, NEWS, totalOf } from "./core/engine/events.ts";
export { mention } from "./core/engine/messages/mention.ts";
export { EMBLEM_NAMES, words } from "./core/engine/messages/words.ts";
export { COLOURS } from "./core/input/fields/colours.ts";
export { says, things } from "./core/input/messages/values.ts";
export { capitalised, midSentence, nameFromId } from "./core/language/grammar.ts";
export { catalogue, type Language, type Phrase, type Value, type Wording } from "./core/language/phrase.ts";
export { ANY_TERRAIN, TERRAIN_TERMS } from "./core/language/terrains.ts";

// Showing the state.

export { type Emblem, type Icon, PIECE_ICONS, TERRAINS, type Terrain } from "./core/chronicle/vocabulary.ts";
export type { Sketch } from "./core/engine/events.ts";
export type { Bearings } from "./core/engine/players/arms.ts";
export type { Clause, Hero, PrivateTable, RuleSection, StateFields, View } from "./core/engine/system.ts";

// Beginning a campaign.

export { comment, idOf, yamlText } from "./core/edit/writing.ts";
export type { Nicknames } from "./core/engine/players/peoples.ts";
export type {
  Charting,
  Founder,
  Founding,
  Newcomer,
  Passage,
  PlaceChart,
  ReadyCampaign,
  RosterRules,
  Starter,
} from "./core/engine/starter.ts";
export { quoted } from "./core/input/lines.ts";
export { Guide } from "./core/input/words/guide.ts";

// For a board whose rules are geometry.

export * as coordinates from "./core/engine/coordinates.ts";
