import type { Edit, Key } from "../../edit/edit.ts";
import type { Value } from "../../language/phrase.ts";

/** Something that the player fills in. Any answer that it allows is legal, whatever the other blanks hold. */
export type Blank = {
  /** Within the value that the offer writes. Empty for the value itself. */
  readonly path: readonly Key[];
  readonly label: Value;
  readonly isOptional?: boolean;
} & (
  | {
      readonly kind: "place" | "player" | "piece" | "word";
      readonly among: readonly string[];
      /** What to call the pieces or words. */
      readonly names?: Readonly<Record<string, Value>>;
    }
  | { readonly kind: "number"; readonly min: number; readonly max: number }
  /** A count for each of `among`, all adding up to `total`. */
  | { readonly kind: "split"; readonly among: readonly string[]; readonly total: number }
  /** A name of the player's own. If it is a key, it takes the place of the last one in `path`. */
  | { readonly kind: "text"; readonly isKey?: true; readonly taken?: readonly string[] }
);

/** One step that a player may legally take now. A longer order, such as a march, is a chain of them. */
export interface Offer {
  /** Shared by the offers that differ only by their target: "Conquer", "Build a castle". */
  readonly action: Value;
  /** The army, piece or character that is being ordered. */
  readonly piece?: { readonly id: string; readonly name: Value; readonly at?: string | undefined } | undefined;
  /** Its target on the map. */
  readonly at?: string | undefined;
  readonly text: Value;
  /** What it does, where its name does not say. */
  readonly effect?: Value | undefined;
  readonly edit: Edit;
  readonly blanks: readonly Blank[];
  /** What its numbers must add up to. */
  readonly total?: { readonly min: number; readonly max: number } | undefined;
  /** It hangs on what is still to be played, such as a battle: it can be shown and planned, but not yet written. */
  readonly isForecast?: boolean | undefined;
  readonly cost?: Value | undefined;
  /** What the site's map says of its target, to a reader who is choosing nothing yet. */
  readonly note?: Value | undefined;
  /** From 0 to 1. */
  readonly odds?: number | undefined;
}

/** What a player has left to spend. */
export interface Budget {
  readonly label: Value;
  readonly left: number;
  /** The id of the piece that holds it, if one does. */
  readonly piece?: string | undefined;
}

/** A decision that dice may yet raise, for which a player can rank their answers beforehand. */
export interface Foreseen {
  readonly label: Value;
  readonly kind: "place" | "player" | "word";
  readonly among: readonly string[];
  /** What to call the words. */
  readonly names?: Readonly<Record<string, Value>>;
}

/** One thing that an account of a battle may say. Its path is within the battle, and it may always be left unanswered. */
export type Question = (Blank | { readonly kind: "flag"; readonly path: readonly Key[]; readonly label: Value }) & {
  /** The hero, army or side that it is about. Questions of one group follow one another. */
  readonly group?: Value | undefined;
};
