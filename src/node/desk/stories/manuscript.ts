import { isYaml } from "../../../core/input/files/names.ts";
import { partsOfNote } from "../../../core/input/notes/properties.ts";
import { attempt, type Source } from "../../../core/input/problem.ts";
import type { Guide } from "../../../core/input/words/guide.ts";
import { split } from "../../../core/input/yaml/front-matter.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Language } from "../../../core/language/phrase.ts";
import { KeyedFile } from "../../../core/session/forms/keyed-file.ts";

/** A file that holds a story, whose prose and keys can each be changed without a byte of the rest. */
export class Manuscript {
  readonly source: Source;
  readonly #guide: Guide;
  readonly #language: Language;

  constructor(source: Source, guide: Guide, language: Language) {
    this.source = source;
    this.#guide = guide;
    this.#language = language;
  }

  /** Where the prose starts, past any blank lines. */
  get start(): number {
    const { path, text } = this.source;
    const start = isYaml(path) ? text.length : partsOfNote(this.source).body.start;
    return start + (/^[\r\n]*/.exec(text.slice(start))?.[0].length ?? 0);
  }

  get prose(): string {
    return this.source.text.slice(this.start);
  }

  /** Nothing where the keys are another program's, and no YAML. */
  at(key: string): Plain | undefined {
    return attempt([], () => new KeyedFile(this.source, this.#guide, this.#language).at(key));
  }

  with(key: string, value: Plain | undefined): Manuscript {
    const { source } = new KeyedFile(this.source, this.#guide, this.#language).with([key], value);
    return new Manuscript(source, this.#guide, this.#language);
  }

  /** A turn that was all YAML becomes Markdown, with the same keys above its story. */
  withProse(prose: string): Manuscript {
    if (prose === this.prose) return this;
    const { path, text } = this.source;
    const lineBreak = text.includes("\r\n") ? "\r\n" : "\n";
    const ended = (lines: string): string => (/(?:^\ufeff?|\n)$/.test(lines) ? lines : lines + lineBreak);
    const fenced = (keys: string): string => `---${lineBreak}${ended(keys)}---${lineBreak}`;
    let head = ended(text.slice(0, this.start));
    if (isYaml(path)) head = fenced(text.replace(/^\ufeff?(?:---[ \t]*\r?\n)?/, ""));
    // A rule across the top of the page must not be taken for the start of the keys.
    else if (/^\s*---/.test(prose) && !attempt([], () => split(this.source).keys)) head = fenced("");
    const source = { path: path.replace(/\.ya?ml$/i, ".md"), text: head + prose };
    return new Manuscript(source, this.#guide, this.#language);
  }
}
