import { wholeNumberIn, yesOrNo } from "../../input/fields/values.ts";
import { lineAt } from "../../input/lines.ts";
import { things } from "../../input/messages/values.ts";
import { error, type Problem } from "../../input/problem.ts";
import type { Slot } from "../../input/slot.ts";
import { valueAt, writtenPath } from "../../input/words/respell.ts";
import { namesakeOf } from "../../language/fold.ts";
import { says } from "../messages/turns.ts";

const CLOSE_ENOUGH = 0.01;
const LONGEST_SHOWN = 200;

const isNothing = (slot: Slot): boolean =>
  !slot.isWritten || /^(?:none|nobody|aucun|aucune|personne)$/i.test(slot.text ?? "");

function matches(slot: Slot, actual: unknown): boolean {
  const typed = slot.text;
  if (actual === null || actual === undefined) return isNothing(slot);
  if (typed === undefined) return false;
  if (typeof actual === "boolean") return yesOrNo(typed) === actual;
  if (typeof actual === "number") {
    // A score may be a share, and so a fraction.
    const readings = [wholeNumberIn(typed), Number(typed.replace(",", "."))];
    return readings.some((number) => number !== undefined && Math.abs(number - actual) < CLOSE_ENOUGH);
  }
  const spellings = Object.values(slot.reading.names);
  const forms = [`${actual}`, ...slot.reading.glossary.formsOf(`${actual}`)];
  return namesakeOf(typed, forms) !== undefined || spellings.some((spelling) => spelling.find(typed) === actual);
}

/** The first line of a value. A list's node ends before its closing bracket. */
function asTyped({ node, source: { text } }: Slot): string {
  if (!node) return "";
  const typed = text.slice(node.start, Math.min(node.end, lineAt(text, node.start).end));
  if (node.kind !== "list" || !node.isFlow) return typed;
  return typed + (node.items.length > 0 ? "]" : "[]");
}

function differs(slot: Slot, actual: unknown): Problem[] {
  const what = writtenPath(slot).slice(1).join(".");
  const json = JSON.stringify(valueAt(slot, actual ?? null));
  const shown = json.replaceAll('"', "").slice(0, LONGEST_SHOWN);
  return [error(slot, says.expectDiffers({ what, expected: asTyped(slot) || "null", actual: shown }))];
}

function compareList(slot: Slot, actual: readonly unknown[]): Problem[] {
  const items = isNothing(slot) ? [] : slot.items();
  if (items.length !== actual.length) return differs(slot, actual);
  const isSet = slot !== slot.parent?.at("order") && actual.every((item) => typeof item === "string");
  if (!isSet) return items.flatMap((item, index) => compareWithState(item, actual[index]));
  return actual.every((word) => items.some((item) => matches(item, word))) ? [] : differs(slot, actual);
}

/** Every difference between what the GM sees on the table and a part of the state. */
export function compareWithState(slot: Slot, actual: unknown): Problem[] {
  if (Array.isArray(actual)) return compareList(slot, actual);
  if (typeof actual !== "object" || actual === null) return matches(slot, actual) ? [] : differs(slot, actual);
  if (slot.node?.kind !== "mapping") return differs(slot, actual);
  const fields = new Map(Object.entries(actual));
  const keys = slot.reading.glossary.spelling(things.key, [...fields.keys()]);
  return slot.entries().flatMap((entry) => {
    const meanings = Object.values(slot.reading.names).map((spelling) => spelling.find(`${entry.key}`));
    const key = keys.find(`${entry.key}`) ?? meanings.find((word) => word !== undefined && fields.has(word));
    if (key !== undefined) return compareWithState(entry, fields.get(key));
    return isNothing(entry) ? [] : [error(entry, keys.unknown(`${entry.key}`))];
  });
}
