import type { Formula as Dice, Slot, Spelling } from "../../../kit.ts";
import { clamped } from "../../../kit.ts";
import type { Formula } from "../formulas/terms.ts";
import type { AFTER_BATTLE, AT_TURNS_END, LADDER_WINS, PER, TARGETS } from "../messages/terms.ts";

/** The club's rules, once every name in them is known to mean something. */

export interface Figure {
  readonly id: string;
  readonly name: string;
  readonly start: number;
  readonly min: number;
  readonly max: number;
  readonly per: keyof typeof PER;
  readonly is: Formula | undefined;
}

export interface Amount {
  readonly figure: Figure;
  readonly formula: Formula;
}

export interface Effects {
  readonly slot: Slot;
  readonly add: readonly Amount[];
  readonly set: readonly Amount[];
  readonly text: string | undefined;
  readonly owner: "take" | "release" | undefined;
  readonly mark: readonly string[];
  readonly unmark: readonly string[];
  readonly climb: Formula | undefined;
}

export interface Row extends Effects {
  readonly from: number;
  readonly to: number;
}

export interface Rule extends Effects {
  readonly name: string | undefined;
  readonly if: Formula | undefined;
  readonly dice: Dice | undefined;
  readonly table: readonly Row[];
  /** The grades of win that it is for; any result, if there are none. */
  readonly results: readonly string[];
}

export interface BattleRule extends Rule {
  readonly who: keyof typeof AFTER_BATTLE;
}

export interface TurnRule extends Rule {
  readonly who: keyof typeof AT_TURNS_END;
  readonly of: string | undefined;
}

export interface Action extends Rule {
  readonly id: string;
  readonly name: string;
  readonly cost: readonly Amount[];
  readonly perTurn: number;
  readonly target: keyof typeof TARGETS | undefined;
  readonly isTouching: boolean;
  readonly numbers: readonly string[];
  readonly isAfterBattle: boolean;
}

export interface Title {
  readonly id: string;
  readonly name: string;
  readonly is: Formula;
}

export interface Banners {
  readonly allowed: Formula | undefined;
  readonly rough: readonly string[];
  readonly roughRoll: number;
  readonly scatter: readonly string[];
}

export interface Rules {
  readonly figures: ReadonlyMap<string, Figure>;
  readonly figureNames: Spelling;
  /** Figures, or any of `TALLIES`. */
  readonly ranking: readonly string[];
  readonly titles: readonly Title[];
  readonly victory: Formula | undefined;
  readonly army: Formula | undefined;
  readonly ownedBy: Figure | undefined;
  readonly actions: ReadonlyMap<string, Action>;
  readonly afterBattle: readonly BattleRule[];
  readonly endOfTurn: readonly TurnRule[];
  readonly ladder: { readonly reach: number; readonly win: keyof typeof LADDER_WINS } | undefined;
  readonly banners: Banners | undefined;
  readonly formulas: readonly Formula[];
}

/** What is counted for every player, whatever the club's figures. */
export const TALLIES = ["places", "wins", "draws", "losses", "played"] as const;
export type Tally = (typeof TALLIES)[number];

/** Two dice, read as tens and units. */
export const isD66 = ({ count, sides }: Dice): boolean => count === 1 && sides === 66;

export const within = ({ min, max }: Figure, value: number): number => clamped(value, min, max);
