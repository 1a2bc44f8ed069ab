import { applyEdits } from "../edit/apply.ts";
import type { Edit } from "../edit/edit.ts";
import { ofDice } from "../edit/messages.ts";
import { awaitedIn } from "../engine/chronicler/dispatches.ts";
import { copyOf } from "../engine/copy.ts";
import { drawnByMachine, markOf } from "../engine/dice/dice.ts";
import { isPublic } from "../engine/events.ts";
import type { Need } from "../engine/orders/needs.ts";
import { playTurn } from "../engine/replay/read-turn.ts";
import { Turn } from "../engine/turn.ts";
import { type Dice, numbersAt } from "../input/fields/dice.ts";
import { attempt, type Problem, type Source, Unreadable } from "../input/problem.ts";
import type { Slot } from "../input/slot.ts";

/** One die: from 1 to `sides`. */
export type Random = (sides: number) => number;

/** What was drawn for one need. A pick that is a key is followed by its dice. */
export interface Draw {
  readonly need: Need;
  readonly values: readonly string[];
}

export interface Rolled {
  /** The file's new text. */
  readonly text: string;
  readonly draws: readonly Draw[];
  /** The decisions, results and orders that are owed now. */
  readonly owed: readonly Need[];
  /** The dice and picks that must wait for them. */
  readonly held: readonly Need[];
  /** Errors that the new dice brought to light. The dice stand all the same, or one could roll until one liked them. */
  readonly faults: readonly Problem[];
  /** The turn as the new text plays, on a world of its own. */
  readonly turn: Turn;
}

export const MARKS = "machine-rolled";

/** House rules can make a storm that never ends. */
const MOST_ROUNDS = 500;

export const isChance = ({ kind }: Need): boolean => kind === "dice" || kind === "pick";

export const needsOf = (turn: Turn): Need[] => (turn.isOpen ? awaitedIn(turn) : turn.needs);

/** The errors among these problems, other than the things that a turn lacks. */
export function faultsOf({ needs, problems: own }: Turn, problems: readonly Problem[] = own): Problem[] {
  const lacks = new Set(needs.map(({ problem }) => problem?.message));
  return problems.filter(({ severity, message }) => severity === "error" && !lacks.has(message));
}

const isUnder = (slot: Slot | undefined, above: Slot): boolean =>
  slot !== undefined && (slot === above || isUnder(slot.parent, above));

/** What is owed holds up all that follows it, with these exceptions. */
function holdsUp(owed: Need, later: Need): boolean {
  if (owed.kind === "orders" && owed.holds && later.phase === owed.phase) return isUnder(later.slot, owed.holds);
  // A public die that waited for something secret would tell everyone that it was owed, and when it came.
  if (!isPublic(owed) && isPublic(later)) return false;
  if (owed.kind !== "result" || later.phase > owed.phase) return true;
  // One battle need not wait for another to roll its own dice.
  return later.affects === undefined && owed.players.some((player) => later.players.includes(player));
}

/** Whether two rolls can be made together: the first changes only a purse, or both are of one handful. */
function goTogether(first: Need, second: Need): boolean {
  const isHandful = first.kind === "dice" && second.kind === "dice" && first.slot.parent === second.slot.parent;
  return first.phase === second.phase && (first.affects !== undefined || isHandful);
}

/** The rolls that are sure to be needed, whatever any of them shows. */
export function nextBatch(needs: readonly Need[]): Need[] {
  const owed: Need[] = [];
  const batch = new Map<Slot, Need>();
  let weightiest: Need | undefined;
  for (const need of needs) {
    if (!isChance(need)) owed.push(need);
    else if (batch.has(need.slot) || owed.some((earlier) => holdsUp(earlier, need))) continue;
    else if (weightiest && !goTogether(weightiest, need)) break;
    else {
      batch.set(need.slot, need);
      if (!weightiest || need.affects === undefined) weightiest = need;
    }
  }
  return [...batch.values()];
}

function facesOf({ count, sides }: Dice, random: Random, never = Number.POSITIVE_INFINITY): string[] {
  return Array.from({ length: count }, () => {
    const face = random(never <= sides ? sides - 1 : sides);
    return `${face >= never ? face + 1 : face}`;
  });
}

function draw(need: Need, random: Random): Draw {
  if (need.kind === "dice") return { need, values: facesOf(need.dice, random, need.never) };
  if (!("candidates" in need)) throw new Error(`No die can settle a ${need.kind}`);
  const picked = need.candidates[random(need.candidates.length) - 1] as string;
  return { need, values: [picked, ...(need.asKeyOf ? facesOf(need.asKeyOf, random) : [])] };
}

/** Values go after those that are there, unless they replace them. One alone needs no brackets. */
function writing(slot: Slot, values: readonly string[], replaces: boolean): Edit[] {
  const { path, parent, key } = slot;
  if (slot.isWritten && !replaces) return values.map((value) => ({ op: "append", path, value }));
  const value = values.length === 1 ? (values[0] as string) : values;
  // An order written as a bare word, `- raid`, becomes the key of its dice.
  if (parent?.text !== undefined && !parent.shorthandFor && typeof key === "string")
    return [{ op: "set", path: parent.path, value: { [key]: value } }];
  return [{ op: "set", path, value }];
}

/** `entry` writes the values, and `mark` notes under `machine-rolled` that the machine drew them. */
export function editsFor(turn: Turn, { need, values: drawn }: Draw): { entry: Edit[]; mark: Edit[] } {
  const isKey = "asKeyOf" in need && need.asKeyOf !== undefined;
  const [slot, values] = isKey ? [need.slot.at(drawn[0] as string), drawn.slice(1)] : [need.slot, drawn];
  const isPickInList = need.kind === "pick" && typeof slot.key === "number";
  const list = isPickInList ? (slot.parent ?? slot) : slot;
  const mark = writing(markOf(turn, list), values, drawnByMachine(turn, list) === 0);
  // `3+4` cannot be an item of a list.
  const sum = need.kind === "dice" && slot.text?.includes("+") ? (numbersAt(slot) as number[]).map(String) : [];
  return { entry: writing(slot, [...sum, ...values], sum.length > 0), mark };
}

/** The same turn, after which the dice of absent players are asked for rather than waived. */
export const rollingForAbsent = (previous: Turn): Turn =>
  new Turn({ ...previous, campaign: { ...previous.campaign, rollsForAbsent: true } });

/** The dice that absent players stand to lose in a turn, which follows `previous`. */
export function forgoneIn(turn: Turn, previous: Turn): Need[] {
  if (!turn.orders.absent?.length) return [];
  const { source } = turn.orders.slot;
  const { needs } = playTurn(rollingForAbsent(previous), source, copyOf(previous.world));
  return needs.filter((need) => need.kind === "dice" && need.players.some((player) => turn.isAbsent(player)));
}

/**
 * Fills in every missing die and random pick of the turn after `previous` that waits on nobody.
 * It throws the turn's other errors, if it has any, and leaves `previous` as it was.
 * Before each handful of dice, and after the last, `between` may write more of the turn.
 */
export function rollTurn(previous: Turn, source: Source, random: Random, between?: (turn: Turn) => Turn): Rolled {
  const play = (text: string): Turn => playTurn(previous, { ...source, text }, copyOf(previous.world));
  let { text } = source;
  let turn = play(text);
  let faults = faultsOf(turn);
  if (faults.length > 0) throw new Unreadable(faults);
  const draws: Draw[] = [];
  for (let round = 0; round < MOST_ROUNDS && faults.length === 0; round++) {
    turn = between?.(turn) ?? turn;
    text = turn.orders.slot.source.text;
    const batch = nextBatch(needsOf(turn)).map((need) => draw(need, random));
    if (batch.length === 0) break;
    const edits = batch.map((one) => editsFor(turn, one));
    // The marks come last, so that their key is the file's last.
    const inOrder = [...edits.flatMap(({ entry }) => entry), ...edits.flatMap(({ mark }) => mark)];
    text = applyEdits({ ...source, text }, inOrder, { read: turn.orders.slot, last: MARKS, says: ofDice });
    draws.push(...batch);
    turn = attempt(faults, () => play(text)) ?? turn;
    faults = [...faults, ...faultsOf(turn)];
  }
  const needs = needsOf(turn);
  const owed = needs.filter((need) => !isChance(need) && (need.isCertain || turn.isOpen));
  return { text, draws, owed, held: needs.filter(isChance), faults, turn };
}
