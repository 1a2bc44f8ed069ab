import { flowText } from "../../edit/yaml-text.ts";
import type { Dice } from "../../input/fields/dice.ts";
import { diceName } from "../../input/fields/dice.ts";
import type { Problem } from "../../input/problem.ts";
import type { Slot } from "../../input/slot.ts";
import { valueAt, writtenPath } from "../../input/words/respell.ts";
import type { Value } from "../../language/phrase.ts";
import type { Audience } from "../events.ts";
import { says } from "../messages/needs.ts";
import { words } from "../messages/words.ts";
import type { PlayerId } from "../world.ts";

/** How many of a choice's candidates a message lists. */
export const MOST_CANDIDATES = 12;

/** Something that the rules ask for and the file lacks. */
export type Lack = {
  readonly slot: Slot;
  /** What it is for, to follow "for": "the mine on B1". */
  readonly what: Value;
  /** The one purse that it leaves in doubt. Without this, all that its players do next is in doubt. */
  readonly affects?: string | undefined;
} & (
  | {
      /** To be added to those that the slot already holds, if any. */
      readonly kind: "dice";
      readonly dice: Dice;
      /** A face that is rolled again, and so never written. */
      readonly never?: number | undefined;
    }
  | {
      /** A `pick` is random and a `decision` is a player's. */
      readonly kind: "pick" | "decision";
      readonly candidates: readonly string[];
      /** Set where the pick is a key, under which the next die goes: `[{ C4: 5 }]`. */
      readonly asKeyOf?: Dice | undefined;
    }
  | { readonly kind: "result" }
  | {
      /** A choice that may be passed. The replay goes on without it, but `chronicle roll` does not. */
      readonly kind: "orders";
      /** What to write, where `pass` at its place is not the whole answer. */
      readonly how?: Value | undefined;
      /** Within its own phase it holds up only the dice under this slot. */
      readonly holds?: Slot | undefined;
    }
);

export type AwaitedChoice = Omit<Extract<Lack, { kind: "orders" }>, "kind" | "affects"> & {
  /** Who may know that it is awaited, if not those who know the phase's orders. */
  readonly audience?: Audience;
};

/** Why a rule wants dice. */
export interface Ask {
  /** To follow "for": "the mine on B1". */
  readonly what: Value;
  /** Who rolls, if not whoever gave the order. */
  readonly player?: PlayerId | undefined;
  /** What the roller hopes for. Left out for a roll on a table. */
  readonly wants?: "high" | "low" | undefined;
  /** The one purse that the roll can change, if it changes nothing else. */
  readonly affects?: string | undefined;
  /** Why a total will not do. */
  readonly facesBecause?: Value | undefined;
  /** Each die counts on its own: too few are missing dice, and too many only a warning. */
  readonly isSeparate?: boolean;
  /** A face that is rolled again, and the rule that says so. */
  readonly never?: { readonly face: number; readonly because: Value } | undefined;
  readonly cannotBeWaived?: boolean;
}

/** One record serves as the missing-die error, an open turn's awaited list, a template, and `chronicle roll`. */
export type Need = Lack & {
  readonly players: readonly PlayerId[];
  readonly audience: Audience;
  /** The index of its phase. */
  readonly phase: number;
  /** False when an earlier lack may yet make it needless. */
  readonly isCertain: boolean;
  /** The error that reports it, in a finished turn. */
  readonly problem: Problem | undefined;
};

const wordIn = (typed: string, { reading }: Slot): string => (typed === "pass" ? words.pass[reading.language] : typed);

/** How a slot is written from the top of its file: `mines: { B1: [_, _, _] }`. */
export function howToWrite(slot: Slot, english: string | Readonly<Record<string, string>>): string {
  const { parent } = slot;
  const path = writtenPath(slot);
  const value = typeof english === "string" ? wordIn(english, slot) : flowText(valueAt(slot, english));
  const shorthand = parent?.shorthandFor && writtenPath(parent.at(parent.shorthandFor)).at(-1);
  const keys = shorthand ? path.slice(0, -1) : path;
  let text = shorthand ? `{ ${shorthand}: …, ${path.at(-1)}: ${value} }` : value;
  // Inside an item of a list, the way from that item is enough.
  const item = keys.findLastIndex((key) => typeof key === "number" && key !== keys.at(-1));
  const [first, ...inner] = keys.slice(item + 1);
  for (const key of inner.reverse()) text = typeof key === "number" ? `[…, ${text}]` : `{ ${key}: ${text} }`;
  return `${first}: ${text}`;
}

/** A die under each name, for the template of a new turn. None ties with another, where the die has faces enough. */
export function diceSample(key: string, names: readonly string[], sides: number): string {
  const dice = names.map((name, index) => `${name}: ${sides - (index % sides)}`);
  return names.length > 0 ? `${key}: { ${dice.join(", ")} }` : "";
}

function blankFor(lack: Lack): string {
  if (lack.kind !== "dice") return "…";
  const blanks = [...lack.slot.items().map(({ text }) => text), ...Array(lack.dice.count).fill("_")];
  return blanks.length > 1 ? `[${blanks.join(", ")}]` : "_";
}

/** The first few, as they would be written at a slot. */
export const candidatesOf = (slot: Slot, all: readonly string[]): string[] =>
  valueAt(slot, all.slice(0, MOST_CANDIDATES));

/** For the players: "2D6 for the raid". */
export function awaitedText(lack: Lack): Value {
  const { what } = lack;
  return lack.kind === "dice" ? says.awaitedDice({ dice: diceName(lack.dice), what }) : says[lack.kind]({ what });
}

/** For the GM of a finished turn: which dice, for what, and where to write them. */
export function missingText(lack: Lack): Value {
  const { what, slot } = lack;
  const where = howToWrite(slot, blankFor(lack));
  if (lack.kind === "dice") return says.missingDice({ dice: diceName(lack.dice), what, where });
  if (!("candidates" in lack)) return says.missingResult({ what });
  const candidates = candidatesOf(slot, lack.candidates);
  return (lack.kind === "pick" ? says.missingPick : says.missingDecision)({ what, where, candidates });
}
