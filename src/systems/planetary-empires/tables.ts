import { EMBLEM_NAMES, field, type Read, spellingOf, tableKeys, things } from "../../kit.ts";
import { FACTIONS, FEATURES, kinds, LANDLESS, OBSTACLES, SIDES } from "./messages/terms.ts";

export const side = field.word(spellingOf(kinds.side, SIDES));

export const ASSET_KINDS = ["power-station", "manufactorum", "command-bunker"] as const;

/** What every faction must have, of its own or by `like`, besides a side. */
export const FACTION_VALUES = [...ASSET_KINDS, "shield", "shield-nearby"] as const;

export const standardFactions = spellingOf(kinds.faction, FACTIONS);

const faction = field.mapping(
  {},
  {
    name: field.text,
    text: field.text,
    like: field.entryOf(standardFactions),
    side,
    ...field.sameFor(FACTION_VALUES, field.formula),
    colour: field.colour,
    emblem: field.word(spellingOf(things.emblem, EMBLEM_NAMES)),
  },
);
export type FactionEntry = Read<typeof faction>;

const obstacle = field.mapping({
  penalty: field.count,
  features: field.list(field.word(spellingOf(kinds.feature, FEATURES))),
});

export const tables = tableKeys({
  "starting-hexes": field.count,
  "victory-size": field.orNone(field.positive),
  "initiative-die": field.number(2, 100),
  landless: field.word(spellingOf(kinds.landless, LANDLESS)),
  infighting: field.list(side),
  "underdog-points": field.count,
  levels: field.mapping(field.sameFor(["unopposed", ...ASSET_KINDS], field.count)),
  bunker: field.mapping({ "most-dice": field.number(0, 20), "skill-on": field.count }),
  capture: field.mapping({
    dice: field.formula,
    ...field.sameFor(["near", "far", "moral", "earlier-try"], field.count),
  }),
  obstacles: field.entries(spellingOf(kinds.obstacle, OBSTACLES), obstacle, ["features"]),
  factions: field.entries(standardFactions, field.filled(faction), ["like", "side"]),
});
export type Tables = Read<typeof tables>;
