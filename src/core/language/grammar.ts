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

/** Whether a realm's name takes a plural verb, judged by its article or else its head word. */
export function isPluralName(name: string, language: Language): boolean {
  if (/^les /i.test(name)) return true;
  if (/^(?:l[ea] |l['’])/i.test(name)) return false;
  const words = name.split(/ (?:of|de|du|des) | d['’]/)[0]?.split(" ") ?? [];
  const head = (language === "fr" && !/^(?:the|da) /i.test(name) ? words[0] : words.at(-1)) ?? "";
  return /(?:[^su]s|z|ux|men)$/i.test(head);
}

const CONTRACTIONS = {
  de: { "le ": "du ", "les ": "des ", "des ": "de " },
  à: { "le ": "au ", "les ": "aux " },
  en: {},
} as const;
export type Preposition = keyof typeof CONTRACTIONS;

/** A French preposition, merged with the text that follows it: the preposition, then what is left of the text. */
export function contracted(preposition: Preposition, text: string): [string, string] {
  for (const [article, merged] of Object.entries<string>(CONTRACTIONS[preposition])) {
    if (text.startsWith(article)) return [merged, text.slice(article.length)];
  }
  const elides = preposition === "de" && /^[aeiouàâéèêîôœ]/i.test(text);
  return [elides ? "d’" : `${preposition} `, text];
}

/** Curly apostrophes, and the French spaces that must not end a line. */
export function typeset(text: string, language: Language): string {
  const curled = text.replaceAll("'", "’");
  return language === "fr" ? curled.replace(/ ([:;!?»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : curled;
}
