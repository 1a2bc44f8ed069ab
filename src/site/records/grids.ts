import type { RuleTable } from "../../chronicle/chronicle.ts";
import { groupedBy } from "../../drawing/grouped.ts";

type Rule = RuleTable["rows"][number];

/** Things of one kind, such as factions, against the figures that they have. */
export interface Grid {
  readonly columns: readonly { readonly key: string; readonly label: string }[];
  readonly rows: readonly {
    readonly key: string;
    readonly label: string;
    readonly cells: readonly (Rule | undefined)[];
  }[];
}

const STEP = " › ";

/** A table as a grid, if it has several things and at least half of the cells would be filled. */
export function gridOf(rules: readonly Rule[]): Grid | undefined {
  const cells = rules.map((rule) => {
    const [table, thing, ...figure] = rule.name.split(".");
    const [rowLabel = "", ...rest] = rule.label.split(STEP);
    return { rule, row: `${table}.${thing}`, rowLabel, column: figure.join("."), columnLabel: rest.join(STEP) };
  });
  if (cells.some(({ column }) => !column)) return undefined;
  const columns = Array.from(
    groupedBy(cells, ({ column }) => column),
    ([key, [first]]) => ({ key, label: first.columnLabel }),
  );
  const rows = Array.from(
    groupedBy(cells, ({ row }) => row),
    ([key, own]) => ({
      key,
      label: own[0].rowLabel,
      cells: columns.map((each) => own.find(({ column }) => column === each.key)?.rule),
    }),
  );
  return rows.length > 1 && 2 * cells.length >= rows.length * columns.length ? { columns, rows } : undefined;
}
