import * as z from "zod/mini";
import { registerOf } from "../engine/player-names.ts";
import { namesFor } from "../engine/replay/read-turn.ts";
import { rulingKeys } from "../engine/replay/rulings.ts";
import type { Turn } from "../engine/turn.ts";
import { type Field, type Hint, hints } from "../input/field.ts";
import { mapKeys } from "../input/map.ts";
import { list } from "../input/shapes.ts";
import type { Names } from "../input/spelling.ts";
import type { Value } from "../language/phrase.ts";
import { label } from "../language/say.ts";

type Schema = z.core.JSONSchema.BaseSchema;
type Kind = "campaign" | "map" | "turn";

/** In the campaign's folder. Its dot hides it from the GM, and from all that reads or publishes a campaign. */
const FOLDER = ".schemas";

/** The comment that leads yaml-language-server from a file to its schema. */
export const schemaLine = (kind: Kind): string =>
  `# yaml-language-server: $schema=${kind === "turn" ? "../" : ""}${FOLDER}/${kind}.json`;

/** A word has many spellings, so an editor offers the usual one and leaves `chronicle check` to judge the rest. */
const offering = (words: readonly unknown[]): Schema => ({
  anyOf: [...(words.length > 0 ? [{ enum: words as string[] }] : []), { type: ["string", "number", "null"] as never }],
});

/** Any key may be left empty, as if it were left out. */
const typed = (...types: string[]): Schema => ({ type: [...types, "null"] as never });

const SCALARS = {
  text: typed("string", "number", "boolean"),
  number: { ...typed("integer", "string"), pattern: "^[-+−]?\\d[\\d\\s.,']*$" },
  flag: offering([true, false]),
  date: typed("string"),
  dice: { anyOf: [{ ...typed("integer", "string", "array"), items: { type: "integer" } }, { const: "waived" }] },
  anything: {},
} satisfies Record<string, Schema>;

/** Turns fields into JSON Schemas. Zod sees their mappings and lists, and their hints give the rest. */
class SchemaWriter {
  readonly definitions: Record<string, Schema> = {};
  readonly #names: Names;

  constructor(names: Names) {
    this.#names = names;
  }

  /** `isPartial` is for tables, of which a club writes only those that it changes. */
  draw(field: Field<unknown>, isPartial = false): Schema {
    const { $schema: _, ...schema } = z.toJSONSchema(field, {
      target: "draft-07",
      unrepresentable: "any",
      override: ({ zodSchema, jsonSchema }) => {
        const hint = hints.get(zodSchema);
        if (hint) Object.assign(jsonSchema, this.#fromHint(hint, isPartial));
        else if (zodSchema._zod.def.type === "object") close(jsonSchema, isPartial);
        else if (zodSchema._zod.def.type === "array") allowLone(jsonSchema);
      },
    });
    return schema;
  }

  #fromHint(hint: Hint, isPartial: boolean): Schema {
    if (hint.kind === "word") return offering(hint.spelling.words);
    if (hint.kind === "either") return { anyOf: hint.options.map((option) => this.draw(option, isPartial)) };
    if (hint.kind === "name") {
      this.definitions[hint.of] ??= offering(this.#names[hint.of]?.words ?? []);
      return { $ref: `#/definitions/${hint.of}` };
    }
    if (hint.kind !== "keyed") return SCALARS[hint.kind];
    const entries = { propertyNames: this.draw(hint.key), additionalProperties: this.draw(hint.value, isPartial) };
    return { anyOf: [{ type: "object", ...entries }, { type: "null" }] };
  }
}

function close(mapping: Schema, isPartial: boolean): void {
  delete mapping.properties?.slot;
  const required = isPartial ? [] : (mapping.required?.filter((key) => key !== "slot") ?? []);
  Object.assign(mapping, typed("object"), { required, additionalProperties: false });
}

/** One item needs no brackets. */
function allowLone(schema: Schema): void {
  const items = schema.items as Schema;
  delete schema.items;
  delete schema.type;
  schema.anyOf = [{ type: "array", items }, items];
}

/** JSON Schemas that know a campaign's players, hexes and words as a turn leaves them: each file's text, by its path. */
export function schemaFiles(turn: Turn): Record<string, string> {
  const { campaign, system, houseRules, world } = turn;
  const draughtsman = new SchemaWriter(namesFor(campaign, houseRules, registerOf(world.realms), world.players));
  const tables = draughtsman.draw(system.keys.tables, true);
  const describe = (schema: Schema, key: string, text: Value | undefined): void => {
    const property = schema.properties?.[key];
    if (text && typeof property === "object") Object.assign(property, { description: label(text, campaign) });
  };
  for (const key of system.keys.tables.keys.words) describe(tables, key, system.labels[key]);
  const [setup, orders] = [draughtsman.draw(system.keys.setup), draughtsman.draw(system.keys.orders)];
  for (const { keys, title } of system.phases) for (const key of keys) describe(orders, key, title);
  Object.assign(setup.properties ?? {}, { "house-rules": tables, rules: offering([campaign.rules]) });
  Object.assign(orders.properties ?? {}, {
    "house-rules": tables,
    rulings: draughtsman.draw(list(rulingKeys(system))),
  });
  const schemas = { campaign: setup, map: draughtsman.draw(mapKeys), turn: orders } satisfies Record<Kind, Schema>;
  const head = { $schema: "http://json-schema.org/draft-07/schema#", definitions: draughtsman.definitions };
  return Object.fromEntries(
    Object.entries(schemas).map(([kind, schema]) => [
      `${FOLDER}/${kind}.json`,
      `${JSON.stringify({ ...head, ...schema })}\n`,
    ]),
  );
}
