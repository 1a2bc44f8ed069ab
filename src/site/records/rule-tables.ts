import type { RuleTable } from "../../core/chronicle/chronicle.ts";
import { slug } from "../../core/language/fold.ts";

export interface ShownTable extends RuleTable {
  /** Its anchor on the rules page. */
  readonly id: string;
}

const isOneValue = ({ rows }: RuleTable): boolean => rows.length === 1 && rows[0]?.label === "";

/** The tables as the rules page has them: those of one value are gathered into the first, under this title. */
export function shownTables(tables: readonly RuleTable[], title: string): ShownTable[] {
  const settings = tables
    .filter(isOneValue)
    .flatMap(({ title: label, rows }) => rows.map((row) => ({ ...row, label })));
  return [{ title, rows: settings }, ...tables.filter((table) => !isOneValue(table))]
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({ ...table, id: `table-${slug(table.title)}` }));
}
