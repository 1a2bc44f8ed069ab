import { isRecord } from "../../core/basics/collections.ts";
import { stateOf } from "../../core/engine/state.ts";
import type { Turn } from "../../core/engine/turn.ts";
import { columns } from "../../core/language/columns.ts";
import { say } from "../../core/language/say.ts";
import { says } from "../../core/session/messages/state.ts";
import { columnsOf, stateWords, worthShowing } from "../../core/session/state-words.ts";

/** The state as tables for people: one for each of its lists. */
export function stateTables(turn: Turn): string {
  const { language, title } = turn.campaign;
  const voice = { language };
  const { heading, cell } = stateWords(turn);

  function table(key: string, value: Record<string, unknown>): string[] {
    const isWorthARow = (row: Record<string, unknown>): boolean =>
      key !== "hexes" || Boolean(row.owner || cell(row.buildings) !== "–");
    const rows = Object.entries(value).filter(
      (row): row is [string, Record<string, unknown>] => isRecord(row[1]) && isWorthARow(row[1]),
    );
    const keys = columnsOf(rows.map(([, row]) => row));
    const name = (id: string): string => (Array.isArray(value) ? `${Number(id) + 1}` : id);
    const body = rows.map(([id, row]) => [name(id), ...keys.map((column) => cell(row[column]))]);
    return rows.length > 0 ? [columns([[heading(key), ...keys.map(heading)], ...body])] : [];
  }

  const {
    turn: number,
    winners,
    order,
    ...lists
  } = worthShowing(turn, stateOf(turn)) as Record<string, Record<string, unknown>>;
  const summary = [
    say((turn.isOpen ? says.open : says.title)({ title, number: cell(number) }), voice),
    say(says.order({ order: cell(order) }), voice),
    ...(cell(winners) === "–" ? [] : [say(says.winners({ winners: cell(winners) }), voice)]),
  ];
  return [summary.join("\n"), ...Object.entries(lists).flatMap(([key, value]) => table(key, value))].join("\n\n");
}
