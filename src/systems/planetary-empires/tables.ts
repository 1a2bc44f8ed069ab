import {
  colour,
  count,
  EMBLEM_NAMES,
  filled,
  formula,
  keyed,
  list,
  mapping,
  newId,
  number,
  orNone,
  positive,
  type Read,
  reference,
  sameFor,
  spellingOf,
  tableKeys,
  text,
  things,
  word,
} from "../../kit.ts";
import { FEATURES, kinds, LANDLESS, SIDES } from "./messages/terms.ts";

export const side = word(spellingOf(kinds.side, SIDES));

export const ASSET_KINDS = ["power-station", "manufactorum", "command-bunker"] as const;

/** What every faction must have, of its own or by `like`, besides a side. */
export const FACTION_VALUES = [...ASSET_KINDS, "shield", "shield-nearby"] as const;

const faction = mapping(
  {},
  {
    name: text,
    text,
    like: reference,
    side,
    ...sameFor(FACTION_VALUES, formula),
    colour,
    emblem: word(spellingOf(things.emblem, EMBLEM_NAMES)),
  },
);
export type FactionEntry = Read<typeof faction>;

const obstacle = mapping({ penalty: count, features: list(word(spellingOf(kinds.feature, FEATURES))) });

export const tables = tableKeys({
  "starting-hexes": count,
  "victory-size": orNone(positive),
  "initiative-die": number(2, 100),
  landless: word(spellingOf(kinds.landless, LANDLESS)),
  infighting: list(side),
  "underdog-points": count,
  levels: mapping(sameFor(["unopposed", ...ASSET_KINDS], count)),
  bunker: mapping({ "most-dice": number(0, 20), "skill-on": count }),
  capture: mapping({ dice: formula, ...sameFor(["near", "far", "moral", "earlier-try"], count) }),
  obstacles: keyed(newId, obstacle),
  factions: keyed(newId, filled(faction)),
});
export type Tables = Read<typeof tables>;
