/** What the orders page can do without. It must hold a whole rule system within 200 KB. */
import { basename } from "node:path";
import type { Plugin } from "rolldown";
import { parseSync, Visitor } from "rolldown/utils";
import { LANGUAGES, type Language } from "../src/core/language/phrase.ts";
import drawings from "../src/drawing/icons.json" with { type: "json" };
import { withoutTransitions } from "./without-transitions.ts";

interface Span {
  readonly start: number;
  readonly end: number;
}

const isNamed = (node: object, names: readonly unknown[]): boolean => "name" in node && names.includes(node.name);

const blanked = (code: string, spans: readonly Span[]): string =>
  spans.reduceRight((kept, { start, end }) => `${kept.slice(0, start)}""${kept.slice(end)}`, code);

/** Rulebooks and default tables: a situation holds the tables in force. */
const withoutTexts: Plugin = {
  name: "without-texts",
  load: { filter: { id: /\?raw$/ }, handler: () => ({ code: "", moduleType: "text" }) },
};

/** A wording outside a catalogue stays whole, since the GM's words are read by it in both languages. */
const withoutOtherLanguages = (language: Language): Plugin => ({
  name: "without-other-languages",
  transform: {
    filter: { id: /\.ts$/, code: "catalogue(" },
    handler(code, id) {
      const others = LANGUAGES.filter((other) => other !== language);
      const spans: Span[] = [];
      let catalogueEnd = 0;
      new Visitor({
        CallExpression({ callee, end }) {
          if (isNamed(callee, ["catalogue"])) catalogueEnd = end;
        },
        Property({ key, value }) {
          if (value.end < catalogueEnd && isNamed(key, others) && value.type === "Literal") spans.push(value);
        },
      }).visit(parseSync(basename(id), code).program);
      return blanked(code, spans);
    },
  },
});

/** A glossary gives each key's French spelling, which is needed, and then describes it for the GM's editor. */
const withoutDescriptions: Plugin = {
  name: "without-descriptions",
  transform: {
    filter: { id: /messages[\\/]keys\.ts$/ },
    handler(code, id) {
      const spans: Span[] = [];
      new Visitor({
        ArrayExpression({ elements }) {
          for (const text of elements.slice(1, 1 + LANGUAGES.length)) if (text?.type === "Literal") spans.push(text);
        },
      }).visit(parseSync(basename(id), code).program);
      return blanked(code, spans);
    },
  },
};

/** Of all the emblems, a page is sent those that its players bear. */
const withoutEmblems: Plugin = {
  name: "without-emblems",
  load: {
    filter: { id: /drawing[\\/]icons\.json$/ },
    handler: () => JSON.stringify({ icons: drawings.icons, emblems: {} }),
  },
};

/** Old Safari would otherwise cost everyone 7 KB of core-js, for these two alone. */
const withPlainSorting: Plugin = {
  name: "with-plain-sorting",
  transform: {
    filter: { id: /\.tsx?$/ },
    handler: (code) => code.replaceAll(".toSorted(", ".slice().sort(").replaceAll(".toReversed(", ".slice().reverse("),
  },
};

export const lightened = (language: Language): Plugin[] => [
  withoutTexts,
  withoutOtherLanguages(language),
  withoutDescriptions,
  withoutEmblems,
  withPlainSorting,
  withoutTransitions,
];
