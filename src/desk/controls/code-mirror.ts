import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Fault } from "../../node/desk/wire.ts";

/** `story` is prose alone; the others are whole files, with their lines numbered. */
export type Syntax = "yaml" | "markdown" | "story" | "plain";

interface Options {
  readonly parent: HTMLElement;
  readonly text: string;
  readonly syntax: Syntax;
  readonly label: string;
  onChange(text: string): void;
  onSave(): void;
}

const SYNTAXES: Record<Syntax, () => Extension> = {
  yaml,
  markdown: () => yamlFrontmatter({ content: markdown() }),
  story: () => [markdown(), EditorView.contentAttributes.of({ spellcheck: "true" })],
  plain: () => [],
};

const INKS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.link, tags.url], color: "var(--accent)" },
  { tag: [tags.comment, tags.meta, tags.processingInstruction], color: "var(--faded)" },
  { tag: [tags.heading, tags.strong], fontWeight: "600" },
  { tag: [tags.emphasis, tags.comment], fontStyle: "italic" },
]);

const MARK = "\ufeff";
const fromOutside = Annotation.define<true>();

/** A text being edited. It gives back every byte that was not touched: its byte-order mark and line endings too. */
export class TextEditor {
  readonly #view: EditorView;
  readonly #options: Options;
  #mark = "";

  constructor(options: Options) {
    this.#options = options;
    this.#view = new EditorView({ parent: options.parent, state: this.#stateOf(options.text) });
  }

  #stateOf(text: string): EditorState {
    const { syntax, label, onChange, onSave } = this.#options;
    // Where endings are mixed, each carriage return stays in its line as a character.
    const lineBreak = text.includes("\r\n") && !/(?<!\r)\n/.test(text) ? "\r\n" : "\n";
    this.#mark = text.startsWith(MARK) ? MARK : "";
    const save = (): true => {
      onSave();
      return true;
    };
    return EditorState.create({
      doc: text.slice(this.#mark.length),
      extensions: [
        EditorState.lineSeparator.of(lineBreak),
        EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/\r\n?|\n/g, lineBreak)),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        SYNTAXES[syntax](),
        syntax === "story" ? [] : [lintGutter(), lineNumbers(), highlightActiveLine()],
        syntaxHighlighting(INKS),
        history(),
        keymap.of([{ key: "Mod-s", run: save }, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((one) => one.docChanged && !one.annotation(fromOutside))) onChange(this.text);
        }),
      ],
    });
  }

  get text(): string {
    return this.#mark + this.#view.state.sliceDoc();
  }

  /** Takes a text from outside, leaving the cursor where it was. Ctrl+Z still brings back what it replaces. */
  set text(text: string) {
    if (text === this.text) return;
    const { doc, selection, lineBreak } = this.#view.state;
    const next = this.#stateOf(text);
    if (next.lineBreak !== lineBreak) this.#view.setState(next);
    else
      this.#view.dispatch({
        changes: { from: 0, to: doc.length, insert: next.doc },
        annotations: fromOutside.of(true),
      });
    this.#view.dispatch({ selection: { anchor: Math.min(selection.main.head, next.doc.length) } });
  }

  mark(faults: readonly Fault[], mendLabel: string): void {
    const { state } = this.#view;
    const diagnostics = faults.map(({ severity, line, column, message, corrected }): Diagnostic => {
      const { from, to } = state.doc.line(Math.min(line, state.doc.lines));
      const apply = (view: EditorView, at: number): void => {
        const { from, to } = view.state.doc.lineAt(at);
        view.dispatch({ changes: { from, to, insert: corrected ?? "" } });
      };
      const actions = corrected === undefined ? [] : [{ name: mendLabel, apply }];
      return {
        from: Math.min(from + column - 1, to),
        to,
        severity,
        message: [message, corrected ?? []].flat().join("\n"),
        actions,
      };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.#view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    this.#view.focus();
  }

  /** Writes these around what is selected, or at the cursor. */
  surround(before: string, after = ""): void {
    const { state } = this.#view;
    const { from, to } = state.selection.main;
    const [opening, closing] = [before, after].map((words) => state.toText(words.replaceAll("\n", state.lineBreak)));
    const shift = opening?.length ?? 0;
    this.#view.dispatch({
      changes: [
        { from, insert: opening },
        { from: to, insert: closing },
      ],
      selection: { anchor: from + shift, head: to + shift },
    });
    this.#view.focus();
  }

  /** Puts a sign on both sides of the selected words, or takes it off. Markdown allows no space between them. */
  emphasise(sign: string): void {
    const { state } = this.#view;
    const { main } = state.selection;
    const range = (main.empty && state.wordAt(main.head)) || main;
    const words = state.sliceDoc(range.from, range.to);
    const from = range.from + words.length - words.trimStart().length;
    const to = Math.max(from, range.to - words.length + words.trimEnd().length);
    const [start, end] = [Math.max(0, from - sign.length), to + sign.length];
    // Bold is two of the stars that make italics.
    const run = /\**$/.exec(state.sliceDoc(Math.max(0, from - 3), from))?.[0].length;
    const isOn =
      state.sliceDoc(start, from) === sign && state.sliceDoc(to, end) === sign && !(sign === "*" && run === 2);
    this.#view.dispatch({ selection: { anchor: from, head: to } });
    if (!isOn) this.surround(sign, sign);
    else
      this.#view.dispatch({
        changes: [
          { from: start, to: from },
          { from: to, to: end },
        ],
      });
    this.#view.focus();
  }

  /** Opens each selected line with a sign, or takes it off them all. */
  lead(sign: string): void {
    const { doc, selection } = this.#view.state;
    const [first, last] = [doc.lineAt(selection.main.from).number, doc.lineAt(selection.main.to).number];
    const all = Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
    const lines = all.filter(({ text }) => text.trim() || all.length === 1);
    const insert = lines.every(({ text }) => text.startsWith(sign)) ? "" : sign;
    const changes = this.#view.state.changes(
      lines.map(({ from, text }) => ({ from, to: from + (/^(?:#+|>|-) /.exec(text)?.[0].length ?? 0), insert })),
    );
    this.#view.dispatch({ changes, selection: selection.map(changes, 1) });
    this.#view.focus();
  }

  /** Writes a paragraph of its own below the cursor's line, and leaves the cursor after it. */
  addParagraph(words: string): void {
    const { state } = this.#view;
    const { to, text } = state.doc.lineAt(state.selection.main.head);
    const insert = state.toText(`${text ? "\n\n" : "\n"}${words}\n`.replaceAll("\n", state.lineBreak));
    this.#view.dispatch({ changes: { from: to, insert }, selection: { anchor: to + insert.length } });
    this.#view.focus();
  }

  get selected(): string {
    const { state } = this.#view;
    return state.sliceDoc(state.selection.main.from, state.selection.main.to);
  }

  destroy(): void {
    this.#view.destroy();
  }
}
