/** What grammar needs to know of a realm's name, judged by its article or else its head word. */
import { fold } from "./fold.ts";
import type { Language } from "./phrase.ts";

const wordsIn = (list: string): string[] => list.trim().split(/\s+/).map(fold);

/** Common nouns at the head of a realm's name. Any other word may be a proper name, which takes no article. */
const HEADS = {
  "le ": `cartel chaos chapitre clan collège comté conclave conseil culte domaine duché empire essaim
    imperium margraviat mechanicus ordre ost pacte peuple protectorat régiment royaume saint-empire sultanat`,
  "la ": `alliance armée bande baronnie bretonnie cabale cohorte compagnie confrérie cour couronne croisade dynastie
    flotte garde guilde harde horde inquisition légion ligue maison meute principauté république ruche tribu`,
  "les ": `anges barbares bretonniens chevaliers clans comtes corbeaux démons dieux elfes eldars enfants fils filles frères gardiens
    gobelins guerriers halflings haut-elfes hauts hauts-elfes hommes hommes-bêtes hommes-lézards hommes-rats humains
    loups mercenaires morts-vivants nains nécrons ogres orcs orks orques peaux-vertes pirates princes rois royaumes
    seigneurs skavens sœurs tyranides vampires`,
};
const ARTICLES = new Map(
  Object.entries(HEADS).flatMap(([article, heads]) => wordsIn(heads).map((head) => [head, article] as const)),
);

/** A player often goes by their own first name, and these look plural. */
const FIRST_NAMES = new Set(
  wordsIn(`agnès alexis anaïs andreas boris carlos carmen charles chris denis dennis doris douglas elias francis
    françois georges gilles hans hugues inès iris jacques james jonas jules lars louis loïs lucas luis margaux mathias
    mathis matthias mathys nicholas nicolas niels nils régis thomas tobias yanis yannis yves`),
);

/** A noun and its adjective: "Lames Rouges". One word alone may be a town, as Valcreux is. */
const TWO_PLURALS = /^(?!les |des )\S{2,}[sx] (?!des |aux |les |sans |sous )\S{2,}[sx](?: |$)/i;

function headOf(name: string, language: Language): string {
  const words = name.split(/ (?:of|de|du|des) | d['’]/)[0]?.split(" ") ?? [];
  return (language === "fr" && !/^(?:the|da) /i.test(name) ? words[0] : words.at(-1)) ?? "";
}

export function isPluralName(name: string, language: Language): boolean {
  if (/^les /i.test(name)) return true;
  if (/^(?:l[ea] |l['’])/i.test(name)) return false;
  const head = headOf(name, language);
  const article = language === "fr" ? articleFor(name) : "";
  if (article) return article === "les ";
  return /(?:[^su]s|z|men)$/i.test(head) && !FIRST_NAMES.has(fold(head.split("-").at(-1) ?? ""));
}

/** What a French sentence puts before a name that was typed without its article: "les " for "Nains". */
export function articleFor(name: string): string {
  const head = fold(name.split(" ")[0] ?? "");
  const article = ARTICLES.get(head) ?? (TWO_PLURALS.test(name) && !FIRST_NAMES.has(head) ? "les " : "");
  return article !== "les " && article !== "" && /^[aeiou]/.test(fold(name)) ? "l’" : article;
}
