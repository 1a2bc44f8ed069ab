import {
  type Field,
  field,
  type Read,
  read,
  refuse,
  spellingOf,
  type Term,
  tableKeys,
  type Value,
  yesOrNo,
} from "../../kit.ts";
import { formula } from "./formulas/parse.ts";
import { MOST } from "./limits.ts";
import { says } from "./messages/rules.ts";
import {
  AFTER_BATTLE,
  AT_TURNS_END,
  ATTACKS,
  FIXTURES,
  kinds,
  LADDER_WINS,
  MOMENTS,
  PER,
  TARGETS,
  UNPLAYED,
} from "./messages/terms.ts";

/** `house-rules` as the club writes them. `rules/` checks their names against each other. */

const oneOf = <Word extends string>(what: Value, terms: Record<Word, Term>) => field.word(spellingOf(what, terms));

export const ids = field.distinct(field.list(field.newId));
const grades = field.list(field.referenceTo("grade"));
const limit = field.orNone(field.signed);
const byFigure = field.keyed(
  field.custom({ kind: "reference", of: "figure" }, (slot) => read(field.text, slot)),
  formula,
);

const figure = field.mapping(
  {},
  { name: field.text, start: field.signed, min: limit, max: limit, is: formula, per: oneOf(kinds.per, PER) },
);

const effects = {
  add: byFigure,
  set: byFigure,
  text: field.text,
  take: field.flag,
  release: field.flag,
  mark: ids,
  unmark: ids,
  climb: formula,
};
const row = field.mapping({}, effects);

const anyRule = {
  ...effects,
  name: field.text,
  if: formula,
  roll: field.formula,
  table: field.keyed(field.text, field.textOr("text", row, field.text)),
};
const afterBattle = field.mapping({}, { ...anyRule, who: oneOf(kinds.who, AFTER_BATTLE), result: grades });
const endOfTurn = field.mapping({}, { ...anyRule, who: oneOf(kinds.who, AT_TURNS_END), of: field.newId });
const action = field.mapping(
  {},
  {
    ...anyRule,
    cost: byFigure,
    "per-turn": field.orNone(field.count),
    target: oneOf(kinds.target, TARGETS),
    touching: field.flag,
    numbers: ids,
    when: oneOf(kinds.moment, MOMENTS),
    result: grades,
  },
);

/** A part of the rules that has settings of its own, and can be simply turned on or off. */
function part<T extends object>(settings: Field<T>) {
  const toggle = field.refined(field.flag, (isOn, slot) => (isOn ? { slot } : ("none" as const)));
  const given = field.orNone(settings);
  const either = field.either([given, toggle], ({ text = "" }) => (yesOrNo(text) === undefined ? given : toggle));
  return either as Field<Partial<T> | "none">;
}

const atMost = <T extends { size: number } | { length: number }>(most: number, all: Field<T>): Field<T> =>
  field.refined(all, (found, slot) =>
    ("size" in found ? found.size : found.length) > most ? refuse(slot, says.tooMany({ most })) : found,
  );

export const tables = tableKeys({
  figures: atMost(MOST.figures, field.keyed(field.newId, field.filled(figure))),
  ranking: field.list(field.referenceTo("ranked-by")),
  titles: atMost(
    MOST.rules,
    field.keyed(field.newId, field.orNone(field.mapping({ is: formula }, { name: field.text }))),
  ),
  victory: field.orNone(formula),
  army: field.orNone(formula),
  "owned-by": field.orNone(field.referenceTo("figure")),
  "battle-numbers": ids,
  results: ids,
  attack: oneOf(kinds.attack, ATTACKS),
  unplayed: oneOf(kinds.unplayed, UNPLAYED),
  actions: atMost(MOST.rules, field.keyed(field.newId, field.filled(field.orNone(action)))),
  "secret-orders": field.flag,
  "after-battle": atMost(MOST.rules, field.list(afterBattle)),
  "end-of-turn": atMost(MOST.rules, field.list(endOfTurn)),
  ladder: part(field.mapping({}, { reach: field.orNone(field.positive), win: oneOf(kinds.win, LADDER_WINS) })),
  fixtures: field.orNone(oneOf(kinds.fixtures, FIXTURES)),
  banners: part(field.mapping({}, { allowed: formula, rough: ids, "rough-roll": field.number(1, 6), scatter: grades })),
});

export type Tables = Read<typeof tables>;
export type FigureKeys = Read<typeof figure>;
export type EffectKeys = Read<typeof row>;
export type ActionKeys = Read<typeof action>;
export type BattleRuleKeys = Read<typeof afterBattle>;
export type TurnRuleKeys = Read<typeof endOfTurn>;
