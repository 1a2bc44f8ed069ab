import { type Change, EVERYONE, type PlayerId, type Value } from "../../kit.ts";
import type { Books } from "./books.ts";
import type { Firing, Sum } from "./firing.ts";
import { bounded } from "./formulas/evaluate.ts";
import type { Turn } from "./game.ts";
import { climb } from "./ladder.ts";
import { give, setTag } from "./land.ts";
import { says } from "./messages/log.ts";
import { heldIn, putIn } from "./purses.ts";
import { type Rule, within } from "./rules/model.ts";
import { campOf } from "./teams.ts";

/** Gives a figure its new value, beyond its limits if need be. */
function write(turn: Turn, books: Books, sum: Sum, value: number): Change[] {
  const { player, figure } = sum;
  const by = value - heldIn(turn, sum);
  putIn(turn, sum, value);
  return books.enter(figure.per === "team" ? campOf(turn, player) : [player], figure.id, by);
}

/** Of those whom one rule gives a place, the first in campaign order has it. The later rule stands. */
function changePlaces(turn: Turn, firings: readonly Firing[]): void {
  const takers = new Map<string, Rule>();
  for (const { rule, player, here, effects } of firings) {
    if (here === undefined) continue;
    for (const { owner, mark, unmark } of effects) {
      if (owner === "release") give(turn, here, undefined);
      if (owner === "take" && takers.get(here) !== rule) {
        give(turn, here, player);
        takers.set(here, rule);
      }
      for (const tag of mark) setTag(turn, here, tag, true);
      for (const tag of unmark) setTag(turn, here, tag, false);
    }
  }
}

function deedsOf({ sets, adds, effects, here }: Firing): Value[] {
  const tags = here === undefined ? [] : effects;
  return [
    ...sets.map(({ figure, value }) => says.nowAt({ figure: figure.name, value })),
    ...adds.flatMap(({ figure, value }) => (value === 0 ? [] : says.added({ figure: figure.name, by: value }))),
    ...tags.flatMap(({ mark }) => mark.map((tag) => says.marked({ tag }))),
    ...tags.flatMap(({ unmark }) => unmark.map((tag) => says.unmarked({ tag }))),
  ];
}

/** An action is always told, and a rule if it did or rolled anything. */
function tell(turn: Turn, firing: Firing, changes: readonly Change[]): void {
  const { rule, player, here: hex, dice, effects, working } = firing;
  const deeds = deedsOf(firing);
  const texts = effects.flatMap(({ text }) => text ?? []);
  if (deeds.length + texts.length === 0 && !dice && !("cost" in rule)) return;
  const name = rule.name ?? says.unnamed();
  const head = hex === undefined ? says.fired({ name, player }) : says.firedAt({ name, player, hex });
  const text = texts.map((words) => ` ${words}`).join("");
  const phrase = (deeds.length > 0 ? says.ruleDid : says.rule)({ head, deeds, text });
  turn.tell(EVERYONE, phrase, { dice: [dice], changes, working });
}

/** Each `set` applies in order, all that is added is summed in, and each figure is held within its limits. */
export function apply(turn: Turn, books: Books, firings: readonly Firing[]): void {
  const bySetting = firings.map(({ sets }) => sets.flatMap((sum) => write(turn, books, sum, sum.value)));
  for (const [index, firing] of firings.entries()) {
    const byAdding = firing.adds.flatMap((sum) => write(turn, books, sum, bounded(heldIn(turn, sum) + sum.value)));
    tell(turn, firing, [...(bySetting[index] ?? []), ...byAdding]);
  }
  for (const sum of firings.flatMap(({ sets, adds }) => [...sets, ...adds])) {
    putIn(turn, sum, within(sum.figure, heldIn(turn, sum)));
  }
  changePlaces(turn, firings);
  const rungs = new Map<PlayerId, number>();
  for (const { player, climb } of firings) rungs.set(player, (rungs.get(player) ?? 0) + climb);
  for (const player of turn.state.ladder) climb(turn, player, rungs.get(player) ?? 0);
  books.close();
}
