import { typeset } from "./grammar.ts";
import type { Language } from "./phrase.ts";

export interface Placeholder {
  readonly name: string;
  readonly filters: readonly string[];
  /** The singular and the plural. */
  readonly forms: readonly string[];
  /** The French "que" before it is left to be written with the value, since it may elide. */
  readonly followsQue: boolean;
}

type Template = readonly (string | Placeholder)[];

function parse(text: string): Template {
  const pieces = text.split(/(\bque \{[^}|]+\}|\{[^}]+\})/).map((piece, index): string | Placeholder => {
    if (index % 2 === 0) return piece;
    const [head = "", ...forms] = piece.slice(piece.indexOf("{") + 1, -1).split("|");
    const [name = "", ...filters] = head.split(":");
    return {
      name,
      forms,
      followsQue: piece.startsWith("que"),
      filters: name === "player" || name === "hex" ? [name, ...filters] : filters,
    };
  });
  return pieces.filter((piece) => piece !== "");
}

const plain = new Map<string, Template>();
const fine: Record<Language, Map<string, Template>> = { en: new Map(), fr: new Map() };

export function parsedTemplate(text: string, language: Language, isTypeset: boolean): Template {
  const known = isTypeset ? fine[language] : plain;
  let template = known.get(text);
  if (!template) {
    template = parse(isTypeset ? typeset(text, language) : text);
    known.set(text, template);
  }
  return template;
}
