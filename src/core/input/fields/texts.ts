import { quoted } from "../lines.ts";
import { says as fileSays } from "../messages/files.ts";
import { says } from "../messages/values.ts";
import { attempt } from "../problem.ts";
import { withoutComments } from "../secrets/comments.ts";
import { secretKeyIn } from "../secrets/keys.ts";
import type { Slot } from "../slot.ts";
import type { Spelling } from "../words/spelling.ts";
import type { Mapping } from "../yaml/node.ts";
import { list, type MappingField, shorthand } from "./collections.ts";
import { type Field, field, read, refined, refuse } from "./field.ts";
import { corrected, refuseUnquoted, text } from "./values.ts";

/** Fields for the GM's own sentences, in which YAML takes commas, colons and hashes for its own. */

/** One text or several. `played-by: #1 fan` is a text that a comment has swallowed, and no empty list. */
export const texts: Field<string[]> = refined(list(text), (items, slot) =>
  slot.isWritten ? items : [read(text, slot)],
);

/** A list of sentences. `[The dwarfs, they say, dig]` is one that its commas have split. */
export function sentences<T>(item: Field<T>): Field<T[]> {
  return refined(list(item), (items, slot) => {
    const nodes = slot.node?.kind === "list" && slot.node.isFlow ? slot.node.items : [];
    const opens = (index: number, letter: RegExp): boolean => {
      const node = nodes[index];
      return node?.kind === "scalar" && node.isPlain && letter.test(node.text);
    };
    const first = nodes.findIndex((_, index) => opens(index, /^\p{Lu}/u) && opens(index + 1, /^\p{Ll}/u));
    let last = first;
    while (first >= 0 && opens(last + 1, /^\p{Ll}/u)) last++;
    const [from, to] = [nodes[first], nodes[last]];
    if (!from || !to) return items;
    const whole = quoted(from.source.text.slice(from.start, to.end));
    return refuse(slot.at(first), says.splitSentence(), corrected({ ...from, end: to.end }, whole));
  });
}

/** Refuses a mapping of one key and no braces that is really a text with a colon in it. */
function refuseCutText(slot: Slot, node: Mapping, textKey: string, keys: Spelling): void {
  const typed = node.source.text.slice(node.start, node.end);
  const lastWord = `${slot.entries()[0]?.key}`.split(/[,;]/).at(-1) ?? "";
  if (!keys.find(lastWord)) {
    const prose = attempt([], () => withoutComments(node, node.end).text) ?? typed;
    const swallowed = secretKeyIn(prose, "text");
    if (swallowed) refuse(slot, fileSays.swallowedKey({ key: swallowed.key }));
    if (node.isFlow) refuse(slot, says.colonInText(), corrected(node, quoted(typed)));
    refuseUnquoted(slot, node);
  }
  const comma = typed.search(/[,;][^,;:]*:/);
  if (slot.at(lastWord).node || comma < 0) return;
  // Quoting the whole of `- They dig, truth: false` would publish its key.
  const mended = `{ ${slot.reading.glossary.written(textKey)[slot.reading.language]}: ${quoted(typed.slice(0, comma).trim())},${typed.slice(comma + 1)} }`;
  refuse(slot, says.keyAfterText({ key: lastWord.trim() }), corrected(node, mended));
}

/** As `shorthand`, for a text, in which a colon makes YAML see a mapping: `- On dit : les nains…`. */
export function textOr<T>(key: string, schema: MappingField<T>, alone: Field<unknown>): Field<T> {
  const short = shorthand(key, schema, alone);
  return field({ kind: "either", options: [short] }, (slot) => {
    const { node } = slot;
    const mayBeText = node?.kind === "mapping" && node.source.text[node.start] !== "{" && node.entries.size <= 1;
    if (mayBeText) refuseCutText(slot, node, key, schema.keys);
    return read(short, slot);
  });
}
