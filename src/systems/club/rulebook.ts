import { type Clause, diceName, type RuleSection, type Value } from "../../kit.ts";
import { figureName } from "./books.ts";
import type { Formula } from "./formulas/terms.ts";
import { worded } from "./formulas/wording.ts";
import { rulesOf, type Turn } from "./game.ts";
import { says } from "./messages/rulebook.ts";
import { PHASES } from "./messages/terms.ts";
import { says as wording } from "./messages/wording.ts";
import {
  type Action,
  type Amount,
  type Effects,
  type Figure,
  isD66,
  type Row,
  type Rule,
  type Rules,
} from "./rules/model.ts";

type Maybe<T> = T | false | undefined;

const present = <T>(...all: Maybe<T>[]): T[] => all.filter((one): one is T => one !== false && one !== undefined);
const clauses = (...texts: Maybe<Value>[]): Clause[] => present(...texts).map((text) => ({ text: [text] }));
const quoted = (texts: readonly string[]): Value[] => texts.map((text) => says.quoted({ text }));

/** A plain number below 0 is a loss, and anything else a gain. */
function signed(rules: Rules, { term }: Formula): { value: Value; isLoss: boolean } {
  const isLoss = term.kind === "number" && term.value < 0;
  const value = isLoss ? -term.value : worded(rules, term);
  return { value: term.kind === "operation" ? wording.bracketed({ a: value }) : value, isLoss };
}

const purseOf = ({ figure: { name, per } }: Amount): Value => (per === "place" ? says.there({ figure: name }) : name);

function deedsOf(rules: Rules, { set, add, owner, mark, unmark, climb }: Effects): Value[] {
  const rungs = climb && signed(rules, climb);
  return present<Value>(
    ...set.map((amount) => says.sets({ figure: purseOf(amount), value: worded(rules, amount.formula.term) })),
    ...add.map((amount) => {
      const { value, isLoss } = signed(rules, amount.formula);
      return (isLoss ? says.loses : says.gains)({ figure: purseOf(amount), value });
    }),
    owner && says[owner](),
    mark.length > 0 && says.marks({ tags: quoted(mark) }),
    unmark.length > 0 && says.unmarks({ tags: quoted(unmark) }),
    rungs && (rungs.isLoss ? says.falls : says.climbs)(rungs),
  );
}

function rowClause(rules: Rules, row: Row): Clause {
  const { from, to, text } = row;
  const deeds = deedsOf(rules, row);
  const range = to === Infinity ? says.orMore : says.range;
  return {
    name: (from === to ? says.total : range)({ from, to }),
    text: present<Value>(text, deeds.length > 0 && says.does({ who: says.actor(), deeds })),
  };
}

function ruleClause(rules: Rules, rule: Rule, who: Value, first: readonly Value[] = []): Clause {
  const { name, dice, results, text, table } = rule;
  const done = present<Value>(
    ...first,
    dice && says.rolls({ dice: isD66(dice) ? "D66" : diceName(dice) }),
    ...deedsOf(rules, rule),
  );
  const deeds = done.length > 0 ? done : says.concerned();
  const sentence = rule.if
    ? says.doesIf({ who, deeds, test: worded(rules, rule.if.term, true) })
    : says.does({ who, deeds });
  return {
    name,
    text: present<Value>(sentence, results.length > 0 && says.onlyAfter({ results: quoted(results) }), text),
    clauses: table.map((row) => rowClause(rules, row)),
  };
}

function actionClause(rules: Rules, action: Action): Clause {
  const { cost, target, isTouching, perTurn: most, isAfterBattle } = action;
  const paid = cost.map((amount) => says.pays({ figure: purseOf(amount), value: signed(rules, amount.formula).value }));
  const clause = ruleClause(rules, action, isAfterBattle ? says.fighter() : says.actor(), paid);
  const limits = present(
    target && says[target](),
    isTouching && says.nextTo(),
    most < Infinity && says.perTurn({ most }),
  );
  return { ...clause, text: [...clause.text, ...limits] };
}

function figureClause(rules: Rules, figure: Figure): Clause {
  const { name, is, per, start, min, max } = figure;
  const text = present(
    is ? says.is({ value: worded(rules, is.term) }) : says[per]({ start }),
    min > -Infinity && says.min({ min }),
    max < Infinity && says.max({ max }),
    figure === rules.ownedBy && says.ownedBy(),
  );
  return { name, text };
}

function winningClauses(turn: Turn, rules: Rules): Clause[] {
  const { ladder, ranking, victory } = rules;
  const { turns } = turn.tables;
  const figures = ranking.map((id, index) =>
    index > 0 ? says.thenBy({ figure: figureName(turn, id) }) : figureName(turn, id),
  );
  return clauses(
    ladder ? says[ladder.win]() : says.ranking({ figures }),
    ladder && ladder.reach < Infinity && says.reach(ladder),
    victory && says.victory({ test: worded(rules, victory.term, true) }),
    turns !== "none" && says.turns({ turns }),
    turn.state.teams.size > 0 && says.teams(),
  );
}

function battleClauses({ tables }: Turn, rules: Rules): Clause[] {
  const { results, "battle-numbers": numbers } = tables;
  return clauses(
    tables.fixtures !== "none" && says.fixtures(),
    rules.army && says.army({ value: worded(rules, rules.army.term) }),
    tables.attack === "touching" && says.touching(),
    results.length > 0 && says.results({ results: quoted(results) }),
    numbers.length > 0 && says.numbers({ numbers: quoted(numbers) }),
    says[tables.unplayed](),
  );
}

function bannerClauses(rules: Rules): Clause[] {
  if (!rules.banners) return [];
  const { allowed, rough, roughRoll, scatter } = rules.banners;
  return clauses(
    says.allowed({ value: allowed ? worded(rules, allowed.term) : 1 }),
    rough.length > 0 && says.rough({ tags: quoted(rough), roll: roughRoll }),
    scatter.length > 0 && says.scatter({ results: quoted(scatter) }),
  );
}

/** The club's rules as sentences, for the site. */
export function rulebookOf(turn: Turn): RuleSection[] {
  const rules = rulesOf(turn);
  const { figures, titles, actions, afterBattle, endOfTurn } = rules;
  const actionClauses = Array.from(actions.values(), (action) => actionClause(rules, action));
  return [
    { title: says.winning(), clauses: winningClauses(turn, rules) },
    { title: says.figures(), clauses: Array.from(figures.values(), (figure) => figureClause(rules, figure)) },
    {
      title: PHASES.titles,
      clauses: titles.map(({ name, is }) => ({ name, text: [says.title({ value: worded(rules, is.term) })] })),
    },
    { title: PHASES.actions, clauses: [...clauses(turn.tables["secret-orders"] && says.secret()), ...actionClauses] },
    { title: PHASES.orders, clauses: bannerClauses(rules) },
    { title: PHASES.battles, clauses: battleClauses(turn, rules) },
    { title: says.afterBattle(), clauses: afterBattle.map((rule) => ruleClause(rules, rule, says[rule.who]())) },
    {
      title: PHASES.rolls,
      clauses: endOfTurn.map((rule) =>
        ruleClause(rules, rule, rule.of ? says.holdersOf({ of: rule.of }) : says[rule.who]()),
      ),
    },
  ];
}
