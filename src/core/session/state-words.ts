import { isRecord } from "../basics/collections.ts";
import { words } from "../engine/messages/words.ts";
import type { Turn } from "../engine/turn.ts";
import { formatNumber } from "../language/formats.ts";
import type { Wording } from "../language/phrase.ts";
import { label } from "../language/say.ts";
import { HEADINGS } from "./messages/state.ts";

/** The keys that a table's rows have. Where the rules give nobody any land, a column of hexes would say nothing. */
export function columnsOf(rows: readonly Record<string, unknown>[]): string[] {
  const keys = [...new Set(rows.flatMap(Object.keys))];
  return rows.some(({ hexes }) => hexes) ? keys : keys.filter((key) => key !== "hexes");
}

/** The state for people: without hexes where there is no land, or where the rules tell of the same land as places. */
export function worthShowing({ world, map }: Turn, state: object): object {
  if (world.land.size > 0 && (map.hasHexes || !("places" in state))) return state;
  const { hexes: _, ...rest } = state as { hexes: unknown; players: Record<string, { hexes: unknown }> };
  const players = Object.entries(rest.players).map(([id, { hexes: _, ...fields }]) => [id, fields]);
  return { ...rest, players: Object.fromEntries(players) };
}

export interface StateWords {
  heading(key: string): string;
  cell(value: unknown): string | number;
}

/** The keys and values of the state in a campaign's language, whatever the rule system. */
export function stateWords(turn: Turn): StateWords {
  const { system, language } = turn.campaign;
  const voice = { language };
  const wordings = new Map<string, Wording>(
    Object.entries({
      ...HEADINGS,
      ...(!turn.map.hasHexes && { hexes: words.places }),
      ...system.terrains,
      ...system.labels,
    }),
  );
  const worded = (key: string): string => (turn.world.realms.has(key) ? key : (wordings.get(key)?.[language] ?? key));
  const heading = (key: string): string => label(wordings.get(key) ?? key, voice);

  function cell(value: unknown): string | number {
    if (typeof value === "number") return Number.isInteger(value) ? value : formatNumber(value, language);
    if (typeof value === "boolean") return (value ? words.yes : words.no)[language];
    if (Array.isArray(value)) return value.map(cell).join(", ") || "–";
    if (!isRecord(value)) return typeof value === "string" ? worded(value) : "–";
    const pair = ([key, inner]: [string, unknown]): string =>
      `${worded(key)} ${isRecord(inner) ? `(${cell(inner)})` : cell(inner)}`;
    return Object.entries(value).map(pair).join(", ");
  }

  return { heading, cell };
}
