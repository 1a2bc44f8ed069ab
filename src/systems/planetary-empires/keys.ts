import {
  battleKeys,
  campaignKeys,
  field,
  isWaived,
  playerKeys,
  type Read,
  Spelling,
  spellingOf,
  spelt,
  things,
  turnKeys,
  UNDECIDED,
} from "../../kit.ts";
import { kinds, RESULTS, SOURCES } from "./messages/terms.ts";
import { ASSET_KINDS, side } from "./tables.ts";

export const force = playerKeys({ faction: field.named("faction") }, { hexes: field.list(field.hex) });

const special = field.filled(
  field.textOr("name", field.mapping({}, { name: field.text, text: field.text }), field.text),
);
export const setup = campaignKeys(force, {
  buildings: field.startingBuildings,
  specials: field.keyed(field.hex, special),
});

/** The die, or the player to whom it fell. */
const controller = field.either([field.dice, field.player], (slot) =>
  slot.text === undefined || isWaived(slot) || /^\d+$/.test(slot.text.trim()) ? field.dice : field.player,
);

const sources = spellingOf(kinds.source, SOURCES);

/** Where reinforcements come from: `own`, `mercenaries`, or the player who lends them. */
const source = field.custom({ kind: "either", options: [field.word(sources), field.player] }, (slot) => {
  const lenders = slot.reading.names.player;
  return sources.find(slot.text ?? "") ?? spelt(slot, Spelling.ofAll(kinds.source, sources, lenders));
});

const capture = field.shorthand(
  "roll",
  field.order({}, { hex: field.hex, roll: field.dice, shield: field.dice }),
  field.dice,
);
export type CaptureOrder = Read<typeof capture>;

const battle = field.order(
  { attacker: field.player, defender: field.player, at: field.hex },
  {
    ...battleKeys,
    result: field.word(spellingOf(things.result, RESULTS)),
    points: field.positive,
    warp: field.orWaived(
      field.keyed(field.player, field.orWaived(field.mapping({}, field.sameFor(ASSET_KINDS, field.dice)))),
    ),
    reinforcements: field.byPlayer(field.keyed(source, field.count)),
    bunker: field.dice,
    skills: field.orPass(field.keyed(field.text, field.text)),
    // Left empty, it asks for its dice, so that `chronicle roll` can fill it.
    capture: field.filled(field.orPass(capture)),
  },
);
export type BattleOrder = Read<typeof battle>;

const apocalypse = field.order(
  {},
  { ...battleKeys, winner: side, result: field.word(spellingOf(things.result, UNDECIDED)), points: field.positive },
);

const passesByPlayer = field.byPlayer(field.word(spellingOf(things.order, { pass: { en: "pass", fr: "passe" } })));

export const orders = turnKeys(force, {
  specials: field.orWaived(field.keyed(field.hex, controller)),
  initiative: field.diceByPlayer,
  // An attack itself is written as its battle.
  attacks: passesByPlayer,
  battles: field.list(battle),
  apocalypse: field.shorthand("winner", apocalypse, side),
});
