import {
  battleKeys,
  byPlayer,
  campaignKeys,
  count,
  dice,
  diceByPlayer,
  either,
  field,
  filled,
  hex,
  isWaived,
  keyed,
  list,
  mapping,
  named,
  order,
  orPass,
  orWaived,
  player,
  playerKeys,
  positive,
  type Read,
  Spelling,
  sameFor,
  shorthand,
  spellingOf,
  spelt,
  startingBuildings,
  text,
  textOr,
  things,
  turnKeys,
  UNDECIDED,
  word,
} from "../../kit.ts";
import { kinds, RESULTS, SOURCES } from "./messages/terms.ts";
import { ASSET_KINDS, side } from "./tables.ts";

export const force = playerKeys({ faction: named("faction") }, { hexes: list(hex) });

const special = filled(textOr("name", mapping({}, { name: text, text }), text));
export const setup = campaignKeys(force, { buildings: startingBuildings, specials: keyed(hex, special) });

/** The die, or the player to whom it fell. */
const controller = either([dice, player], (slot) =>
  slot.text === undefined || isWaived(slot) || /^\d+$/.test(slot.text.trim()) ? dice : player,
);

const sources = spellingOf(kinds.source, SOURCES);

/** Where reinforcements come from: `own`, `mercenaries`, or the player who lends them. */
const source = field({ kind: "either", options: [word(sources), player] }, (slot) => {
  const lenders = slot.reading.names.player?.words ?? [];
  return sources.find(slot.text ?? "") ?? spelt(slot, new Spelling(kinds.source, [...sources.words, ...lenders]));
});

const capture = shorthand("roll", order({}, { hex, roll: dice, shield: dice }), dice);
export type CaptureOrder = Read<typeof capture>;

const battle = order(
  { attacker: player, defender: player, at: hex },
  {
    ...battleKeys,
    result: word(spellingOf(things.result, RESULTS)),
    points: positive,
    warp: orWaived(keyed(player, orWaived(mapping({}, sameFor(ASSET_KINDS, dice))))),
    reinforcements: byPlayer(keyed(source, count)),
    bunker: dice,
    skills: orPass(keyed(text, text)),
    // Left empty, it asks for its dice, so that `chronicle roll` can fill it.
    capture: filled(orPass(capture)),
  },
);
export type BattleOrder = Read<typeof battle>;

const apocalypse = order(
  {},
  { ...battleKeys, winner: side, result: word(spellingOf(things.result, UNDECIDED)), points: positive },
);

const passesByPlayer = byPlayer(word(spellingOf(things.order, { pass: { en: "pass", fr: "passe" } })));

export const orders = turnKeys(force, {
  specials: orWaived(keyed(hex, controller)),
  initiative: diceByPlayer,
  // An attack itself is written as its battle.
  attacks: passesByPlayer,
  battles: list(battle),
  apocalypse: shorthand("winner", apocalypse, side),
});
