import { words } from "../engine/messages/words.ts";
import { stateOf } from "../engine/state.ts";
import type { Turn } from "../engine/turn.ts";
import { formatNumber } from "../language/formats.ts";
import type { Wording } from "../language/phrase.ts";
import { label, say } from "../language/say.ts";
import { columns } from "./columns.ts";
import { HEADINGS, says } from "./messages/state.ts";

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** The state as tables for people: one for each of its lists, whatever the rule system. */
export function stateTables(turn: Turn): string {
  const { system, language, title } = turn.campaign;
  const voice = { language };
  const wordings = new Map<string, Wording>(Object.entries({ ...HEADINGS, ...system.terrains, ...system.labels }));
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

  function table(key: string, value: Record<string, unknown>): string[] {
    const isWorthARow = (row: Record<string, unknown>): boolean =>
      key !== "hexes" || Boolean(row.owner || cell(row.buildings) !== "–");
    const rows = Object.entries(value).filter(
      (row): row is [string, Record<string, unknown>] => isRecord(row[1]) && isWorthARow(row[1]),
    );
    const keys = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
    const name = (id: string): string => (Array.isArray(value) ? `${Number(id) + 1}` : id);
    const body = rows.map(([id, row]) => [name(id), ...keys.map((column) => cell(row[column]))]);
    return rows.length > 0 ? [columns([[heading(key), ...keys.map(heading)], ...body])] : [];
  }

  const { turn: number, winners, order, ...lists } = stateOf(turn) as Record<string, Record<string, unknown>>;
  const summary = [
    say((turn.isOpen ? says.open : says.title)({ title, number: cell(number) }), voice),
    say(says.order({ order: cell(order) }), voice),
    ...(cell(winners) === "–" ? [] : [say(says.winners({ winners: cell(winners) }), voice)]),
  ];
  return [summary.join("\n"), ...Object.entries(lists).flatMap(([key, value]) => table(key, value))].join("\n\n");
}
