import { nameFromId, namesakeOf, refuse, type Slot, Spelling, spelt, things } from "../../../kit.ts";
import type { Parsed } from "../formulas/parse.ts";
import { type Circumstance, resolved, type Scope } from "../formulas/resolve.ts";
import type { Formula } from "../formulas/terms.ts";
import { says } from "../messages/rules.ts";
import { kinds } from "../messages/terms.ts";
import type { ActionKeys, BattleRuleKeys, EffectKeys, FigureKeys, Tables, TurnRuleKeys } from "../tables.ts";
import { type Action, type Amount, type Effects, type Figure, type Row, type Rule, TALLIES } from "./model.ts";

/** The state shows these beside the figures. */
const TAKEN = [...TALLIES, "turn", "rank", "banners", "team", "hexes", "owner", "tags", "and", "not"];
const ORDER_KEYS = ["do", "at", "roll", "allow", "notes", "slot"];

export const IN_BATTLE: readonly Circumstance[] = ["place", "battle", "result"];

type Setting = Pick<Scope, "has" | "orderNumbers">;

const unless = <T>(given: T | "none" | undefined, fallback: T): T =>
  given === undefined || given === "none" ? fallback : given;

/** `4`, `1-4`, or `7+`. */
function rangeAt(slot: Slot): Pick<Row, "from" | "to"> {
  const [, from, to, more] = /^(\d+)(?:\s*[-–—à]\s*(\d+)|\s*(\+))?$/.exec(`${slot.key}`.trim()) ?? [];
  const range = { from: Number(from), to: more ? Infinity : Number(to ?? from) };
  return range.from <= range.to ? range : refuse(slot, says.notARow({ text: slot.key }));
}

/** Reads the parts of one set of tables, each against the figures and grades that the tables define. */
export class RuleReader {
  readonly formulas: Formula[] = [];
  readonly figures: ReadonlyMap<string, Figure>;
  readonly figureNames: Spelling;
  readonly #tables: Tables;

  constructor(tables: Tables) {
    this.#tables = tables;
    this.figureNames = new Spelling(kinds.figure, tables.figures.keys(), (id) => [tables.figures.get(id)?.name ?? id]);
    this.figures = new Map(Array.from(tables.figures, ([id, keys]) => [id, this.#figure(id, keys)]));
  }

  formula(parsed: Parsed, setting: Setting = { has: [] }): Formula {
    const { figures, "battle-numbers": battleNumbers } = this.#tables;
    const isPerPlace = (id: string): boolean => figures.get(id)?.per === "place";
    const formula = resolved(parsed, { figures: this.figureNames, isPerPlace, battleNumbers, ...setting });
    this.formulas.push(formula);
    return formula;
  }

  figureAt(slot: Slot): Figure {
    return this.figures.get(spelt(slot, this.figureNames)) as Figure;
  }

  grades(slots: readonly Slot[] = []): string[] {
    return slots.map((slot) => spelt(slot, new Spelling(things.result, this.#tables.results)));
  }

  rule(keys: BattleRuleKeys | TurnRuleKeys | ActionKeys, setting: Setting): Rule {
    const { slot, name, roll: dice, table } = keys;
    if (dice?.count === 0) refuse(slot.at("roll"), says.notDice());
    if (table && !dice) refuse(slot.at("table"), says.tableWithoutDice());
    const rolled = withDice(keys, setting);
    return {
      ...this.#effects(keys, rolled),
      name,
      if: keys.if && this.formula(keys.if, setting),
      dice,
      table: this.#rows(table?.values() ?? [], rolled),
      results: this.grades("result" in keys ? keys.result : []),
    };
  }

  action(id: string, keys: ActionKeys): Action {
    const { slot, numbers = [], touching: isTouching = false } = keys;
    const isAfterBattle = keys.when === "after-battle";
    const target = keys.target ?? (isTouching && !isAfterBattle ? "any" : undefined);
    const taken = numbers.find((number) => namesakeOf(number, ORDER_KEYS));
    if (taken) refuse(slot.at("numbers"), says.takenName({ name: taken }));
    if (keys.result && !isAfterBattle) refuse(slot.at("result"), says.resultWithoutBattle());
    const atTarget: Circumstance[] = target ? ["place"] : [];
    const setting = { has: isAfterBattle ? IN_BATTLE : atTarget, orderNumbers: numbers };
    return {
      ...this.rule(keys, setting),
      id,
      name: keys.name ?? nameFromId(id),
      cost: this.#amounts(keys.cost, withDice(keys, setting)),
      perTurn: unless(keys["per-turn"], Infinity),
      target,
      isTouching,
      numbers,
      isAfterBattle,
    };
  }

  #figure(id: string, { slot, name, start = 0, min, max, is, per = "player" }: FigureKeys): Figure {
    if (namesakeOf(id, TAKEN)) refuse(slot, says.takenName({ name: id }));
    const limits = { min: unless(min ?? (is ? "none" : 0), -Infinity), max: unless(max, Infinity) };
    if (limits.min > limits.max) refuse(slot.at("max"), says.crossedLimits(limits));
    const formula = is && this.formula(is, { has: per === "place" ? ["place"] : [] });
    return { id, name: name ?? nameFromId(id), start, ...limits, per, is: formula };
  }

  /** In the order of the figures, since the order of keys is nothing. */
  #amounts(written: ReadonlyMap<string, Parsed> | undefined, setting: Setting): Amount[] {
    const amounts = Array.from(written?.values() ?? [], (parsed) => {
      const figure = this.figureAt(parsed.slot.asKey());
      if (figure.is) refuse(parsed.slot, says.workedOut({ name: figure.id }));
      if (figure.per === "place") needPlace(parsed.slot, setting);
      return { figure, formula: this.formula(parsed, setting) };
    });
    return this.figureNames.words.flatMap((id) => amounts.filter(({ figure }) => figure.id === id));
  }

  #effects(keys: EffectKeys, setting: Setting): Effects {
    const { slot, text, take, release, mark = [], unmark = [], climb } = keys;
    for (const key of ["take", "release", "mark", "unmark"] as const) if (keys[key]) needPlace(slot.at(key), setting);
    if (take && release) refuse(slot.at("release"), says.takeAndRelease());
    if (climb && this.#tables.ladder === "none") refuse(climb.slot, says.noLadder());
    return {
      slot,
      add: this.#amounts(keys.add, setting),
      set: this.#amounts(keys.set, setting),
      text,
      owner: (["take", "release"] as const).find((key) => keys[key]),
      mark,
      unmark,
      climb: climb && this.formula(climb, setting),
    };
  }

  #rows(written: Iterable<EffectKeys>, setting: Setting): Row[] {
    const rows: Row[] = [];
    for (const keys of written) {
      const { from, to } = rangeAt(keys.slot);
      const other = rows.find((row) => row.from <= to && from <= row.to);
      if (other) refuse(keys.slot, says.rowsOverlap({ row: keys.slot.key, other: other.slot.key }));
      rows.push({ ...this.#effects(keys, setting), from, to });
    }
    return rows.sort((a, b) => a.from - b.from);
  }
}

function withDice({ roll }: Pick<ActionKeys, "roll">, setting: Setting): Setting {
  return roll ? { ...setting, has: [...setting.has, "roll"] } : setting;
}

function needPlace(slot: Slot, { has }: Setting): void {
  if (!has.includes("place")) refuse(slot, says.noPlace({ key: slot.key }));
}
