import { describe, type Shape, type TableHelp } from "../../input/fields/describe.ts";
import { pageKeys, reportKeys } from "../../input/files/reports.ts";
import { siteKeys } from "../../input/files/settings.ts";
import { mapKeys } from "../../input/map/map.ts";
import { COMMON_KEYS } from "../../input/messages/keys.ts";
import type { Wording } from "../../language/phrase.ts";
import { words } from "../messages/words.ts";
import type { System } from "../system.ts";

/** Every key of the files that are the same in all rule systems. */
export const commonShapes = (): Record<"site" | "report" | "page", Shape> => ({
  site: describe(siteKeys, "site", COMMON_KEYS),
  report: describe(reportKeys, "report", COMMON_KEYS),
  page: describe(pageKeys, "page", COMMON_KEYS),
});

/** Every key of a rule system's files, house rules and rulings included. */
export function shapesOf({ keys, glossary, labels }: System): Record<"campaign" | "map" | "turn", Shape> {
  const all: Readonly<Record<string, Wording>> = { turns: words.turns, ...labels };
  const tableHelp: TableHelp = (path) => all[`${path[0]}.${path.at(-1)}`] ?? all[`${path.at(-1)}`];
  return {
    campaign: describe(keys.setup, "campaign", glossary, tableHelp),
    map: describe(mapKeys, "map", COMMON_KEYS),
    turn: describe(keys.orders, "turn", glossary, tableHelp),
  };
}
