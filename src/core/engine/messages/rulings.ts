import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  added: { en: "{name}, {figure} {by:signed}", fr: "{by:signed} en {figure} pour {name}" },
  set: { en: "{name}, {figure} now {value}", fr: "{figure} {name:de} (désormais {value})" },
  ruling: { en: "Ruling: {what}. “{why}”", fr: "Arbitrage : {what}. « {why} »" },
  decree: { en: "Ruling: “{why}”", fr: "Arbitrage : « {why} »" },
  unexplained: { en: "Ruling: {what}.", fr: "Arbitrage : {what}." },
  correction: { en: "The GM made a correction.", fr: "Le MJ a apporté une correction." },
  headline: { en: "The GM hands down a ruling", fr: "Le MJ rend un arbitrage" },
  oneSubject: {
    en: "A ruling that adds or sets names one thing to change, with one of the keys {keys:or}.",
    fr: "Un arbitrage qui ajoute ou fixe une valeur désigne un seul sujet, par l'une des clés {keys:or}.",
  },
  noFigure: {
    en: "Say what changes, as `key: value`. The keys here are {figures}.",
    fr: "Indiquez ce qui change, sous la forme `clé: valeur`. Les clés admises ici sont {figures}.",
  },
  notANumber: {
    en: "`{key}` is not a number, so nothing can be added to it. Use `set`.",
    fr: "`{key}` n'est pas un nombre : on ne peut rien y ajouter. Utilisez `fixer`.",
  },
});
