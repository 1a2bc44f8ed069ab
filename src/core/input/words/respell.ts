import { fold } from "../../language/fold.ts";
import type { Language } from "../../language/phrase.ts";
import { lineAndColumnOf } from "../lines.ts";
import { says } from "../messages/yaml.ts";
import { error, Unreadable } from "../problem.ts";
import type { Slot } from "../slot.ts";
import type { MappingEntry, Node, Scalar } from "../yaml/node.ts";
import { parseYaml } from "../yaml/parse.ts";
import { Guide } from "./guide.ts";

/** Code writes the format's keys and words in English. Here they pass to a campaign's language, and back. */

type Key = string | number;

/** To the top of the file that a slot is in. */
const guideOf = ({ reading: { file, glossary, names } }: Slot): Guide | undefined =>
  file && Guide.to(file, glossary, names);

function* respellings(node: Node, guide: Guide): Generator<[Scalar, string | undefined]> {
  if (node.kind === "scalar") yield [node, guide.word(node.text)];
  if (node.kind === "list") for (const item of node.items) yield* respellings(item, guide.item());
  if (node.kind !== "mapping") return;
  for (const { key, value } of node.entries.values()) {
    const step = guide.step(key.text);
    yield [key, step.french];
    yield* respellings(value, step.guide);
  }
}

/** English YAML in a campaign's language. Ids, texts, comments and the layout stay as they are. */
export function inLanguage(yaml: string, guide: Guide, language: Language): string {
  if (language === "en") return yaml;
  let [text, reached] = ["", 0];
  for (const [{ start, end }, french] of respellings(parseYaml({ path: "", text: yaml }), guide)) {
    // What an alias repeats has been met already.
    if (french === undefined || start < reached) continue;
    text += yaml.slice(reached, start) + french;
    reached = end;
  }
  return text + yaml.slice(reached);
}

function guideAt(guide: Guide, path: readonly Key[]): Guide {
  return path.reduce((above, key) => (typeof key === "number" ? above.item() : above.step(key).guide), guide);
}

export function keysIn(path: readonly Key[], guide: Guide | undefined, language: Language): Key[] {
  if (language === "en" || !guide) return [...path];
  return path.map((key, depth) =>
    typeof key === "number" ? key : (guideAt(guide, path.slice(0, depth)).step(key).french ?? key),
  );
}

export const pathIn = (slot: Slot, language: Language): Key[] =>
  keysIn(slot.path, language === "en" ? undefined : guideOf(slot), language);

export function valueIn<T>(value: T, guide: Guide | undefined, language: Language): T {
  if (language === "en" || !guide || value === null || typeof value === "number") return value;
  if (Array.isArray(value)) return value.map((item) => valueIn(item, guide.item(), language)) as T;
  if (typeof value !== "object") return (guide.word(`${value}`) ?? value) as T;
  const entries = Object.entries(value).map(([key, inner]) => {
    const step = guide.step(key);
    return [step.french ?? key, valueIn(inner, step.guide, language)];
  });
  return Object.fromEntries(entries);
}

/** A value that is about to be written at a slot. */
export function valueAt<T>(slot: Slot, value: T): T {
  const guide = slot.reading.language === "en" ? undefined : guideOf(slot);
  return valueIn(value, guide && guideAt(guide, slot.path), slot.reading.language);
}

/** The way to a slot: as typed so far as it is written, and from there on in the campaign's language. */
export function writtenPath(slot: Slot): Key[] {
  const path = pathIn(slot, slot.reading.language);
  for (let at = slot, depth = path.length - 1; at.parent; at = at.parent, depth--)
    path[depth] = at.typed ?? (path[depth] as Key);
  return path;
}

/** The same tables under their English keys, fit to be merged over `under`. */
export function inEnglish(node: Node, under: Node | undefined, guide: Guide): Node {
  if (node.kind === "list")
    return { ...node, items: node.items.map((item) => inEnglish(item, undefined, guide.item())) };
  if (node.kind !== "mapping") return node;
  const former = under?.kind === "mapping" ? under.entries : undefined;
  const entries = new Map<string, MappingEntry>();
  for (const [folded, { key, value }] of node.entries) {
    const step = guide.step(key.text);
    const isOwn =
      former?.has(folded) || step.ownKeys?.some((own) => value.kind === "mapping" && value.entries.has(own));
    const text = isOwn && fold(step.key) !== folded ? key.text : step.key;
    const first = entries.get(fold(text));
    if (first) {
      const { line } = lineAndColumnOf({ source: key.source, offset: first.key.start });
      throw new Unreadable(error({ source: key.source, offset: key.start }, says.keyTwice({ key: key.text, line })));
    }
    entries.set(fold(text), {
      key: { ...key, text },
      value: inEnglish(value, former?.get(fold(text))?.value, step.guide),
    });
  }
  return { ...node, entries };
}
