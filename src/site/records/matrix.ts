import { groupedBy } from "../../core/basics/collections.ts";
import type { RuleTable } from "../../core/chronicle/chronicle.ts";

type Rule = RuleTable["rows"][number];

/** One figure of one thing, such as the move of a thornhog. */
interface Stat {
  readonly rule: Rule;
  readonly key: string;
  readonly label: string;
}

interface Row {
  readonly key: string;
  readonly label: string;
  readonly cells: readonly (Rule | undefined)[];
  /** Its figures that have no column. */
  readonly extras: readonly Stat[];
}

/** Things of one kind, such as factions, against the figures that most of them have. */
interface Matrix {
  readonly columns: readonly Stat[];
  readonly rows: readonly Row[];
  /** The table's rules that belong to no one thing. */
  readonly rest: readonly Rule[];
}

const STEP = " › ";

/** In letters. A column of longer values would crowd out the others. */
const WIDEST = 10;

const thingOf = ({ name }: Rule): string => name.split(".", 2).join(".");

const statOf = (rule: Rule): Stat => ({
  rule,
  key: rule.name.slice(thingOf(rule).length + 1),
  label: rule.label.split(STEP).slice(1).join(STEP),
});

export function matrixOf(rules: readonly Rule[]): Matrix | undefined {
  const cells = rules.map(statOf).filter(({ key }) => key);
  const things = groupedBy(cells, ({ rule }) => thingOf(rule));
  const columns = [...groupedBy(cells, ({ key }) => key).values()]
    .filter((all) => all.length >= Math.max(2, things.size / 2) && all.every(({ rule }) => rule.value.length <= WIDEST))
    .map(([first]) => first);
  if (columns.length === 0) return undefined;
  const rows = Array.from(things, ([key, own]) => ({
    key,
    label: own[0].rule.label.split(STEP)[0] ?? key,
    cells: columns.map((column) => own.find((cell) => cell.key === column.key)?.rule),
    extras: own.filter((cell) => !columns.some((column) => column.key === cell.key)),
  }));
  return { columns, rows, rest: rules.filter((rule) => !statOf(rule).key) };
}
