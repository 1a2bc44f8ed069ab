import { nameFromId, namesakeOf, refuse, type Slot, Spelling, spelt, UNDECIDED } from "../../../kit.ts";
import { says } from "../messages/rules.ts";
import { kinds, WORDS } from "../messages/terms.ts";
import type { Tables, TurnRuleKeys } from "../tables.ts";
import { checkCycles } from "./cycles.ts";
import { type Banners, type Figure, type Rule, type Rules, TALLIES, type Tally, type TurnRule } from "./model.ts";
import { IN_BATTLE, RuleReader } from "./reader.ts";

const DEFAULT_ROUGH_ROLL = 3;

const given = <T>(value: T | "none"): T | undefined => (value === "none" ? undefined : value);

/** A later turn takes an entry away with `none`. */
const inForce = <T>(entries: ReadonlyMap<string, T | "none">): [string, T][] =>
  [...entries].filter((entry): entry is [string, T] => entry[1] !== "none");

/** All that players can be ranked by. */
export function rankingNames(figures: Rules["figures"]): Spelling {
  const inFrench = (id: string): string | undefined => (figures.has(id) ? undefined : WORDS[id as Tally].fr);
  const otherForm = (id: string): string[] => [figures.get(id)?.name ?? inFrench(id) ?? id];
  return new Spelling(kinds.figure, [...TALLIES, ...figures.keys()], otherForm).writtenAs(inFrench);
}

/** By default: the first figure, or with none, `places` then `wins`. */
function rankingOf({ ranking }: Tables, { figures }: RuleReader): string[] {
  if (ranking.length > 0) return ranking.map((slot) => spelt(slot, rankingNames(figures)));
  return figures.size > 0 ? [...figures.keys()].slice(0, 1) : ["places", "wins"];
}

function ownershipBy(slot: Slot, reader: RuleReader): Figure {
  const figure = reader.figureAt(slot);
  return figure.per === "place" ? figure : refuse(slot, says.ownedByPerPlace({ name: figure.id }));
}

function turnRuleOf(keys: TurnRuleKeys, reader: RuleReader): TurnRule {
  const { slot, who = "everyone", of } = keys;
  if (of !== undefined && who !== "holders") refuse(slot.at("of"), says.ofWithoutHolders());
  return { ...reader.rule(keys, { has: who === "holders" ? ["place"] : [] }), who, of };
}

/** A rule's dice are written under its name. */
function withOwnNames<T extends Rule>(rules: T[]): T[] {
  const names: string[] = [];
  for (const { slot, name } of rules.filter(({ dice }) => dice)) {
    if (name === undefined) refuse(slot, says.diceNeedName());
    if (namesakeOf(name, names)) refuse(slot.at("name"), says.sameName({ name }));
    names.push(name);
  }
  return rules;
}

function bannersOf({ banners }: Tables, reader: RuleReader): Banners | undefined {
  if (banners === "none") return undefined;
  const { allowed, rough = [], "rough-roll": roughRoll = DEFAULT_ROUGH_ROLL, scatter } = banners;
  return { allowed: allowed && reader.formula(allowed), rough, roughRoll, scatter: reader.grades(scatter) };
}

function readRules(tables: Tables): Rules {
  const taken = tables.results.find((grade) => namesakeOf(grade, Object.keys(UNDECIDED)));
  if (taken) refuse(tables.slot.at("results"), says.takenName({ name: taken }));
  const reader = new RuleReader(tables);
  const { figures, figureNames, formulas } = reader;
  const [victory, army, ownedBy] = [given(tables.victory), given(tables.army), given(tables["owned-by"])];
  const ladder = given(tables.ladder);
  const rules: Rules = {
    figures,
    figureNames,
    ranking: rankingOf(tables, reader),
    titles: inForce(tables.titles).map(([id, { name, is }]) => ({
      id,
      name: name ?? nameFromId(id),
      is: reader.formula(is),
    })),
    victory: victory && reader.formula(victory),
    army: army && reader.formula(army, { has: ["place", "battle"] }),
    ownedBy: ownedBy && ownershipBy(ownedBy, reader),
    actions: new Map(inForce(tables.actions).map(([id, keys]) => [id, reader.action(id, keys)])),
    afterBattle: withOwnNames(
      tables["after-battle"].map((keys) => ({ ...reader.rule(keys, { has: IN_BATTLE }), who: keys.who ?? "everyone" })),
    ),
    endOfTurn: withOwnNames(tables["end-of-turn"].map((keys) => turnRuleOf(keys, reader))),
    ladder: ladder && { reach: given(ladder.reach) ?? Infinity, win: ladder.win ?? "swap" },
    banners: bannersOf(tables, reader),
    formulas,
  };
  checkCycles(rules);
  return rules;
}

const read = new WeakMap<Tables, Rules>();

export function rulesIn(tables: Tables): Rules {
  const rules = read.get(tables) ?? readRules(tables);
  read.set(tables, rules);
  return rules;
}
