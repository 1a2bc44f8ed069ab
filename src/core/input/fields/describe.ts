import { fold } from "../../language/fold.ts";
import { capitalised } from "../../language/grammar.ts";
import type { Wording } from "../../language/phrase.ts";
import type { Glossary } from "../words/glossary.ts";
import { type Field, hintOf } from "./field.ts";

/** What a value may be, as plain data: for JSON Schemas, the manual's tables, and forms. */
export type Shape =
  | { readonly kind: "text" | "flag" | "date" | "dice" | "formula" | "state" | "anything" }
  | { readonly kind: "number"; readonly least: number; readonly most: number }
  /** One of these words. An `entry` may also be one that the club has added. */
  | { readonly kind: "word" | "entry"; readonly words: readonly Wording[] }
  /** A `name` is among the campaign's own of a kind. What a `reference` names, only the turn knows: an army, a piece. */
  | { readonly kind: "name" | "reference"; readonly of: string }
  | { readonly kind: "list"; readonly item: Shape; readonly length?: number | undefined }
  | { readonly kind: "keyed"; readonly key: Shape; readonly value: Shape }
  /** `shorthand` is the key that a lone value stands for. */
  | { readonly kind: "mapping"; readonly keys: readonly KeyDescription[]; readonly shorthand?: string }
  | { readonly kind: "either"; readonly options: readonly Shape[] };

export interface KeyDescription {
  /** How it is written in each language. Code uses the English. */
  readonly spelling: Wording;
  /** Further French spellings that are read. */
  readonly also: readonly string[];
  readonly label: Wording;
  /** One plain line. */
  readonly help: Wording | undefined;
  readonly isRequired: boolean;
  readonly shape: Shape;
}

/** The line on an entry of the tables, by the keys that lead to it from `house-rules`. */
export type TableHelp = (path: readonly string[]) => Wording | undefined;

const asLabel = (key: string): string => capitalised(key.replaceAll("-", " "));

/** `file` names the kind of file, for keys that mean something else there, such as `map.hexes`. */
export function describe(root: Field<unknown>, file: string, glossary: Glossary, tableHelp?: TableHelp): Shape {
  function keyOf(key: string, field: Field<unknown>, isRequired: boolean, above: readonly string[]): KeyDescription {
    const spelling = glossary.written(key, above);
    const isTable = above[1] === "house-rules";
    const [, en, fr, label] = glossary.entriesOf(key, above).find((entry) => typeof entry !== "string") ?? [];
    const help = en && fr ? { en, fr } : undefined;
    return {
      spelling,
      also: [...new Set(glossary.formsOf(key))].filter((form) => fold(form) !== fold(spelling.fr)),
      label: label ?? { en: asLabel(key), fr: asLabel(spelling.fr) },
      help: isTable ? tableHelp?.([...above.slice(2), key]) : help,
      // A club writes only the tables that it changes.
      isRequired: isRequired && !isTable,
      shape: shapeOf(field, [...above, key]),
    };
  }

  function shapeOf(field: Field<unknown>, above: readonly string[]): Shape {
    const hint = hintOf(field);
    switch (hint.kind) {
      case "word":
        return { kind: "word", words: hint.spelling.shown };
      case "entry":
        return { kind: "entry", words: hint.known.shown };
      case "list":
        return { ...hint, item: shapeOf(hint.item, above) };
      case "keyed":
        return { kind: "keyed", key: shapeOf(hint.key, above), value: shapeOf(hint.value, above) };
      case "mapping": {
        const keys = Object.entries(hint.keys).map(([key, inner]) =>
          keyOf(key, inner, hint.required.includes(key), above),
        );
        return { kind: "mapping", keys };
      }
      case "either": {
        const { shorthand } = hint;
        const shapes = hint.options
          .map((option) => shapeOf(option, above))
          .map((shape) => (shorthand && shape.kind === "mapping" ? { ...shape, shorthand } : shape));
        const options = shapes.flatMap((shape) => (shape.kind === "either" ? shape.options : [shape]));
        return options.length === 1 ? (options[0] as Shape) : { kind: "either", options };
      }
      default:
        return hint;
    }
  }

  return shapeOf(root, [file]);
}
