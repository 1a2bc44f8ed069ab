/** Any part of a turn, in a form drawn from the description of its keys. */
import { editsBetween, under } from "../../../core/edit/differences.ts";
import type { Edit, Key } from "../../../core/edit/edit.ts";
import { idOf } from "../../../core/edit/writing.ts";
import { freeId } from "../../../core/engine/orders/free-id.ts";
import type { Shape } from "../../../core/input/fields/describe.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { namesakeOf } from "../../../core/language/fold.ts";
import { type Form, formOf } from "../../../core/session/forms/form.ts";
import { vocabularyIn } from "./names.ts";
import { fitted, keyIn, shapeUnder } from "./shapes.ts";
import type { TurnText } from "./turn-text.ts";

/** What a form is about. */
export interface Subject {
  readonly path: readonly Key[];
  /** Of a mapping, only these keys. */
  readonly keys?: readonly string[] | undefined;
  /** One more item, in the list or among the joiners at its path. */
  readonly isNew?: boolean | undefined;
}

const JOIN = "join";
const SELDOM = ["allow", "notes", "colour", "emblem", "planted-by", "reveal"];

function contentOf(text: TurnText, { path, keys, isNew }: Subject): { shape: Shape; value: Plain | undefined } {
  const [shape, value] = [text.shapeAt(path), text.at(path)];
  if (isNew) return { shape: shapeUnder(shape, path[0] === JOIN ? "" : 0), value: undefined };
  if (!keys) return { shape, value };
  const described = keys.flatMap((key) => keyIn(shape, key) ?? []).map((key) => ({ ...key, isRequired: true }));
  const held = keys.map((key) => [key, under(value, key)]).filter(([, inner]) => inner !== undefined);
  return { shape: { kind: "mapping", keys: described }, value: Object.fromEntries(held) };
}

export function formFor(text: TurnText, subject: Subject): { form: Form; value: Plain | undefined } {
  const { shape, value } = contentOf(text, subject);
  const form = formOf(fitted(shape, value), vocabularyIn(text));
  if (!subject.isNew || form.kind !== "mapping" || text.phaseOf(subject.path) >= 0) return { form, value };
  // A rumour or a newcomer has few enough keys to show them.
  const keys = form.keys.map((one) => ({ ...one, isRequired: one.isRequired || !SELDOM.includes(one.key) }));
  return { form: { ...form, keys: keys.sort((a, b) => Number(b.isRequired) - Number(a.isRequired)) }, value };
}

function idOfJoiner({ latest }: TurnText, value: Plain | undefined): string {
  const taken = [...latest.world.realms.keys()];
  const id = idOf(`${under(value, "name") ?? ""}`);
  return id && namesakeOf(id, taken) === undefined ? id : freeId(id || "player", taken);
}

/** With no value, what the form is about is removed. */
export function formEdits(text: TurnText, subject: Subject, value: Plain | undefined): Edit[] {
  const { path, keys, isNew } = subject;
  if (isNew && path[0] === JOIN) return [{ op: "set", path: [JOIN, idOfJoiner(text, value)], value: value ?? {} }];
  if (isNew) return value === undefined ? [] : [{ op: "append", path, value }];
  const before = text.at(path);
  if (keys) return keys.flatMap((key) => editsBetween(under(before, key), under(value, key), [...path, key]));
  if (value === undefined) return [{ op: "remove", path }];
  // An open turn cannot end the campaign.
  const closing: Edit[] = path[0] === "end" ? [{ op: "remove", path: ["status"] }] : [];
  return [...editsBetween(before, value, path), ...closing];
}
