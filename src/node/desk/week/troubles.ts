import type { Edit, Key } from "../../../core/edit/edit.ts";
import { isMapping } from "../../../core/edit/yaml-text.ts";
import { voiceOf } from "../../../core/engine/chronicler/voice.ts";
import { attempt, type Problem, shown } from "../../../core/input/problem.ts";
import { plainText, sentence } from "../../../core/language/say.ts";
import { says } from "../messages/desk.ts";
import { withoutTyping } from "../plain-words.ts";
import type { Onlooker } from "./onlooker.ts";
import { keyIn, mayBe } from "./shapes.ts";
import type { TurnText } from "./turn-text.ts";

/** A problem in words, with the ways out that would really end it. */
export interface Trouble {
  readonly severity: Problem["severity"];
  readonly text: string;
  readonly isVeiled: boolean;
  readonly hexes: readonly string[];
  /** What it is about, in the turn's file. */
  readonly path: readonly Key[];
  /** Where a reason would allow it. */
  readonly allow?: readonly Key[] | undefined;
  /** The dice that can be waived. */
  readonly dice?: readonly Key[] | undefined;
}

/** Each way out is tried by playing the turn again. */
const MOST_TRIED = 8;

const isSame = (a: Problem, b: Problem): boolean => JSON.stringify(a.message) === JSON.stringify(b.message);

/** The errors that a change brings. */
export const faultsBetween = (before: TurnText, after: TurnText): Problem[] =>
  after.faults.filter((fault) => !before.faults.some((former) => isSame(former, fault)));

function isEndedBy(text: TurnText, problem: Problem, edit: Edit): boolean {
  const next = attempt([], () => text.with([edit]));
  return next?.turn !== undefined && !next.problems.some((other) => isSame(problem, other));
}

const areDice = (text: TurnText, path: readonly Key[]): boolean =>
  typeof path.at(-1) === "string" && mayBe(text.shapeAt(path), "dice") && !isMapping(text.at(path));

function troubleOf(text: TurnText, onlooker: Onlooker, problem: Problem, isTried: boolean): Trouble {
  const [{ latest }, { severity }, path] = [text, problem, text.pathTo(problem)];
  const way = path.map((_, depth) => path.slice(0, depth + 1));
  if (!onlooker.readsProblems || !onlooker.reads(path))
    return { severity, text: text.words(says.mayBeSecret()), isVeiled: true, hexes: [], path: path.slice(0, 1) };
  const parts = sentence(problem.message, voiceOf(latest));
  const allows = (at: Key[]): boolean =>
    keyIn(text.shapeAt(at), "allow") !== undefined &&
    isEndedBy(text, problem, { op: "set", path: [...at, "allow"], value: "…" });
  const isWaivable = (at: Key[]): boolean =>
    areDice(text, at) && isEndedBy(text, problem, { op: "set", path: at, value: "waived" });
  return {
    severity,
    text: withoutTyping(plainText(parts), latest.campaign.language),
    isVeiled: false,
    hexes: parts.flatMap((part) => (typeof part === "object" && "hex" in part ? part.hex : [])),
    path,
    allow: isTried ? way.findLast(allows) : undefined,
    dice: isTried && severity === "error" ? way.findLast(isWaivable) : undefined,
  };
}

export const troublesOf = (text: TurnText, onlooker: Onlooker, problems: readonly Problem[]): Trouble[] =>
  shown(problems).map((problem, index) => troubleOf(text, onlooker, problem, index < MOST_TRIED));
