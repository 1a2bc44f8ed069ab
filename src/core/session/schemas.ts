import type * as z from "zod/mini";
import { shapesOf } from "../engine/keys/shapes.ts";
import type { Turn } from "../engine/turn.ts";
import type { KeyDescription, Shape } from "../input/fields/describe.ts";
import type { Names } from "../input/words/spelling.ts";
import { foldText } from "../language/fold.ts";
import type { Language, Wording } from "../language/phrase.ts";
import { label } from "../language/say.ts";
import { namesIn } from "./forms/vocabulary.ts";

type Schema = z.core.JSONSchema.BaseSchema;
type Kind = "campaign" | "map" | "turn";

/** In the campaign's folder. Its dot hides it from the GM, and from all that reads or publishes a campaign. */
export const SCHEMAS = ".schemas";

/** The comment that leads yaml-language-server from a file to its schema. */
export const schemaLine = (kind: Kind): string =>
  `# yaml-language-server: $schema=${kind === "turn" ? "../" : ""}${SCHEMAS}/${kind}.json`;

/** A word has many spellings, so an editor offers the usual one and leaves `chronicle check` to judge the rest. */
const offering = (words: readonly unknown[]): Schema => ({
  anyOf: [...(words.length > 0 ? [{ enum: words as string[] }] : []), { type: ["string", "number", "null"] as never }],
});

/** Any key may be left empty, as if it were left out. */
const typed = (...types: string[]): Schema => ({ type: [...types, "null"] as never });

const TEXT = typed("string", "number", "boolean");
const WAIVED: Wording = { en: "waived", fr: "dispensé" };
const FLAGS = { en: [true, false], fr: ["oui", "non"] };

const formsOf = ({ spelling, also }: KeyDescription): string[] => {
  const forms = [spelling.en, spelling.fr, ...also];
  return [...new Set([...forms, ...forms.map((form) => form.replace(/[^-']+/g, foldText))])];
};

/** Turns shapes into JSON Schemas that offer one language and accept both. */
class SchemaWriter {
  readonly definitions: Record<string, Schema> = {};
  readonly #names: Names;
  readonly #language: Language;

  constructor(names: Names, language: Language) {
    this.#names = names;
    this.#language = language;
  }

  draw(shape: Shape): Schema {
    switch (shape.kind) {
      case "number":
        return {
          ...typed("integer", "string"),
          minimum: shape.least,
          maximum: shape.most,
          pattern: "^[-+−]?\\d[\\d\\s.,']*$",
        };
      case "flag":
        return { anyOf: [{ enum: FLAGS[this.#language] }, typed("string", "boolean")] };
      case "dice":
        return { anyOf: [typed("integer", "string", "array"), { const: WAIVED[this.#language] }] };
      case "word":
      case "entry":
        return this.#offering(shape.words);
      case "name": {
        this.definitions[shape.of] ??= this.#offering(this.#names[shape.of]?.shown ?? []);
        return { $ref: `#/definitions/${shape.of}` };
      }
      case "list": {
        // One item needs no brackets.
        const items = this.draw(shape.item);
        return { anyOf: [{ type: "array", items, minItems: shape.length, maxItems: shape.length } as Schema, items] };
      }
      case "keyed":
        return {
          ...typed("object"),
          propertyNames: this.draw(shape.key),
          additionalProperties: this.draw(shape.value),
        };
      case "mapping":
        return this.#mapping(shape.keys);
      case "either":
        return { anyOf: shape.options.map((option) => this.draw(option)) };
      default:
        return shape.kind === "anything" || shape.kind === "state" ? {} : TEXT;
    }
  }

  #offering(words: readonly Wording[]): Schema {
    return offering(words.map((word) => word[this.#language]));
  }

  #mapping(keys: readonly KeyDescription[]): Schema {
    const language = this.#language;
    const properties = keys.map(({ spelling, help, shape }) => [
      spelling[language],
      { ...this.draw(shape), description: help && label(help, { language }) },
    ]);
    const others = keys.flatMap((key) => formsOf(key).filter((form) => form !== key.spelling[language]));
    const needed = keys.filter(({ isRequired }) => isRequired);
    return {
      ...typed("object"),
      properties: Object.fromEntries(properties),
      patternProperties: { [`^(?:${others.join("|")})$`]: {} },
      additionalProperties: false,
      ...(needed.length > 0 && {
        allOf: needed.map((key) => ({
          anyOf: [...new Set([key.spelling[language], ...formsOf(key)])].map((form) => ({ required: [form] })),
        })),
      }),
    };
  }
}

/** JSON Schemas that know a campaign's players, hexes and words as a turn leaves them: each file's text, by its path. */
export function schemaFiles(turn: Turn): Record<string, string> {
  const { campaign, system } = turn;
  const names = namesIn(turn);
  return Object.fromEntries(
    Object.entries(shapesOf(system)).map(([kind, shape]) => {
      const writer = new SchemaWriter(names, campaign.language);
      const head = { $schema: "http://json-schema.org/draft-07/schema#", definitions: writer.definitions };
      return [`${SCHEMAS}/${kind}.json`, `${JSON.stringify({ ...head, ...writer.draw(shape) })}\n`];
    }),
  );
}
