import { lineAt } from "../../input/lines.ts";
import { things } from "../../input/messages/values.ts";
import type { Place } from "../../input/place.ts";
import { error, type Problem } from "../../input/problem.ts";
import { Spelling } from "../../input/spelling.ts";
import { wholeNumberIn, yesOrNo } from "../../input/values.ts";
import { fold } from "../../language/fold.ts";
import { says } from "../messages/turns.ts";

const CLOSE_ENOUGH = 0.01;
const LONGEST_SHOWN = 200;

const isNothing = (place: Place): boolean =>
  !place.isWritten || /^(?:none|nobody|aucun|aucune|personne)$/i.test(place.text ?? "");

function matches(place: Place, actual: unknown): boolean {
  const typed = place.text;
  if (actual === null || actual === undefined) return isNothing(place);
  if (typed === undefined) return false;
  if (typeof actual === "boolean") return yesOrNo(typed) === actual;
  if (typeof actual === "number") {
    // A score may be a share, and so a fraction.
    const readings = [wholeNumberIn(typed), Number(typed.replace(",", "."))];
    return readings.some((number) => number !== undefined && Math.abs(number - actual) < CLOSE_ENOUGH);
  }
  const spellings = Object.values(place.reading.names);
  return fold(typed) === fold(`${actual}`) || spellings.some((spelling) => spelling.find(typed) === actual);
}

/** The first line of a value. A list's node ends before its closing bracket. */
function asTyped({ node, source: { text } }: Place): string {
  if (!node) return "";
  const typed = text.slice(node.start, Math.min(node.end, lineAt(text, node.start).end));
  if (node.kind !== "list" || !node.isFlow) return typed;
  return typed + (node.items.length > 0 ? "]" : "[]");
}

function differs(place: Place, actual: unknown): Problem[] {
  const what = place.path.slice(1).join(".");
  const json = JSON.stringify(actual ?? null);
  const shown = json.replaceAll('"', "").slice(0, LONGEST_SHOWN);
  return [error(place, says.expectDiffers({ what, expected: asTyped(place) || "null", actual: shown }))];
}

function compareList(place: Place, actual: readonly unknown[]): Problem[] {
  const items = isNothing(place) ? [] : place.items();
  if (items.length !== actual.length) return differs(place, actual);
  const isSet = place.key !== "order" && actual.every((item) => typeof item === "string");
  if (!isSet) return items.flatMap((item, index) => compareWithState(item, actual[index]));
  return actual.every((word) => items.some((item) => matches(item, word))) ? [] : differs(place, actual);
}

/** Every difference between what the GM sees on the table and a part of the state. */
export function compareWithState(place: Place, actual: unknown): Problem[] {
  if (Array.isArray(actual)) return compareList(place, actual);
  if (typeof actual !== "object" || actual === null) return matches(place, actual) ? [] : differs(place, actual);
  if (place.node?.kind !== "mapping") return differs(place, actual);
  const fields = new Map(Object.entries(actual));
  const keys = new Spelling(things.key, fields.keys());
  return place.entries().flatMap((entry) => {
    const meanings = Object.values(place.reading.names).map((spelling) => spelling.find(`${entry.key}`));
    const key = keys.find(`${entry.key}`) ?? meanings.find((word) => word !== undefined && fields.has(word));
    if (key !== undefined) return compareWithState(entry, fields.get(key));
    return isNothing(entry) ? [] : [error(entry, keys.unknown(`${entry.key}`))];
  });
}
