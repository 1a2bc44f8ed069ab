import type { Language } from "./phrase.ts";

const ARTICLE = /^(?:(?:The|Le|La|Les) |L['’])/;

/** "The Orcs" at the head of a sentence is "the Orcs" inside one. */
export const midSentence = (name: string): string => name.replace(ARTICLE, (article) => article.toLowerCase());

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What to call something that the GM has not named: `old-mill` is "Old Mill". */
export const nameFromId = (id: string): string =>
  id
    .split(/[-_ ]+/)
    .map(capitalised)
    .join(" ");

const CONTRACTIONS = {
  de: { "le ": "du ", "les ": "des ", "des ": "de " },
  à: { "le ": "au ", "les ": "aux " },
  en: {},
  que: {},
} as const;
/** `que` is none, but it elides as `de` does. */
export type Preposition = keyof typeof CONTRACTIONS;

/** A French preposition, merged with the text that follows it: the preposition, then what is left of the text. */
export function contracted(preposition: Preposition, text: string): [string, string] {
  for (const [article, merged] of Object.entries<string>(CONTRACTIONS[preposition])) {
    if (midSentence(text).startsWith(article)) return [merged, text.slice(article.length)];
  }
  const elides = preposition.endsWith("e") && /^[aeiouœæ]/i.test(text.normalize("NFD"));
  return [elides ? `${preposition.slice(0, -1)}’` : `${preposition} `, text];
}

/** Curly apostrophes, and the French spaces that must not end a line. */
export function typeset(text: string, language: Language): string {
  const curled = text.replaceAll("'", "’");
  return language === "fr" ? curled.replace(/ ([:;!?»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : curled;
}
