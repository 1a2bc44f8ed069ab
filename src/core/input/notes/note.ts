import { fold } from "../../language/fold.ts";
import type { Language } from "../../language/phrase.ts";
import type { MappingField } from "../fields/collections.ts";
import { read } from "../fields/field.ts";
import { isStory } from "../files/names.ts";
import { says } from "../messages/notes.ts";
import { attempt, type Problem, type Source, warning } from "../problem.ts";
import { type Body, withoutComments } from "../secrets/comments.ts";
import { secretKeyIn } from "../secrets/keys.ts";
import { refuseStrayKeys } from "../secrets/secrets.ts";
import { Slot } from "../slot.ts";
import type { Spelling } from "../words/spelling.ts";
import { looksLikeDraft } from "../yaml/front-matter.ts";
import { parseYaml } from "../yaml/parse.ts";
import { isPrivate, isSlipFor } from "./privacy.ts";
import { partsOfNote, propertiesIn } from "./properties.ts";
import type { NoteProperty } from "./property.ts";

export interface Glance {
  readonly properties: readonly NoteProperty[];
  /** Without its comments, if they are well formed. */
  readonly story: string;
  readonly isDraft: boolean;
}

/** What can be told of a page or report without parsing it. This never fails: half-written is just what drafts are. */
export function glanceAt(source: Source): Glance {
  const { head, body } = attempt([], () => partsOfNote(source)) ?? { head: source.text, body: { source, start: 0 } };
  const properties = propertiesIn(head);
  const typed = source.text.slice(body.start);
  const story = attempt([], () => withoutComments(body).text) ?? typed;
  // Tags are often tucked into a comment, where they still count.
  return { properties, story, isDraft: looksLikeDraft(source) || isPrivate(properties, typed) };
}

/** A key at the margin, with all the lines under it. */
const ENTRY = /^(\S[^\n]*?)[^\S\n]*(?::|$)(.*(?:\r?\n(?:[^\S\r\n].*|- .*|[\]}].*|(?=\r?\n)))*)/gm;
/** A template's blank, or a list of a character's titles. */
const NO_TITLE = /^\s*(?:["']?(?:\{\{|<%)|\[.*\]\s*$|- )/;

/** The front matter with our keys alone, each on its own line of the file. */
function ownKeysIn(path: string, head: string, keys: Spelling, problems: Problem[]): Source {
  const margin = /^[ \t]*(?=\S)/m.exec(head)?.[0] ?? "";
  const flush = margin ? head.replaceAll(`\n${margin}`, "\n") : head;
  if (/^\s*\{["'\s]/.test(flush)) return { path, text: flush };
  const text = flush.replace(ENTRY, (entry: string, typed: string, value: string, offset: number) => {
    const key = keys.find(typed.replace(/["']/g, ""));
    if (key && !(key === "title" && NO_TITLE.test(value))) return entry;
    const meant = key ? undefined : keys.words.find((word) => isSlipFor(fold(typed), word));
    if (meant && !/^(?:titles|craft|lover)$/i.test(typed))
      problems.push(warning({ source: { path, text: flush }, offset }, says.nearlyKey({ typed, meant })));
    return entry.replace(/[^\n]/g, "");
  });
  return { path, text };
}

interface Reading {
  readonly language: Language;
  /** A title that cannot be read is then only a warning. */
  readonly isLenient: boolean;
}

/** A page's or report's keys and story. The keys of other programs are passed over. */
export function readNote<Keys>(
  source: Source,
  schema: MappingField<Keys>,
  { language, isLenient }: Reading,
  problems: Problem[],
): { keys: Keys; body: Body } {
  const { head, body } = isStory(source.path) ? partsOfNote(source) : { head: "", body: { source, start: 0 } };
  refuseStrayKeys(body, schema.keys, "note");
  if (/\p{L}/u.test(head) && !/[:#]/.test(head)) problems.push(warning({ source, offset: 0 }, says.proseAsKeys()));
  const keysIn = (own: Source): Keys => read(schema, Slot.root(parseYaml(own), language));
  const own = ownKeysIn(source.path, head, schema.keys, problems);
  if (!isLenient || secretKeyIn(own.text, "text")) return { keys: keysIn(own), body };
  const faults: Problem[] = [];
  const keys = attempt(faults, () => keysIn(own)) ?? keysIn({ ...own, text: "" });
  problems.push(...faults.map((fault) => ({ ...fault, severity: "warning" as const })));
  return { keys, body };
}
