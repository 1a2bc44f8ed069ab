import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  awaitedDice: { en: "{dice} for {what}", fr: "{dice} pour {what}" },
  pick: { en: "a random pick for {what}", fr: "un tirage au sort pour {what}" },
  decision: { en: "a decision on {what}", fr: "une décision pour {what}" },
  result: { en: "the result of {what}", fr: "le résultat {what:de}" },
  orders: { en: "orders for {what}", fr: "les ordres pour {what}" },
  missingDice: {
    en: "The rules need {dice} for {what}. Write `{where}` with what was rolled, or `waived` if nobody rolled; or let `chronicle roll` do it.",
    fr: "Il manque {dice} pour {what}. Écrivez `{where}` avec le résultat, ou `dispensé` si personne n'a lancé ; ou laissez faire `chronicle roll`.",
  },
  missingPick: {
    en: "The rules need a random pick for {what}, among {candidates}. Write `{where}` with the outcome, or let `chronicle roll` do it.",
    fr: "Il manque un tirage au sort pour {what}, parmi {candidates}. Écrivez `{where}` avec le résultat, ou laissez faire `chronicle roll`.",
  },
  missingDecision: {
    en: "The rules need a decision on {what}: {candidates:or}. Write `{where}`.",
    fr: "Il manque une décision pour {what} : {candidates:or}. Écrivez `{where}`.",
  },
  missingResult: {
    en: "The result of {what} is missing. Write it under `battles`, with its `winner`, or `result: draw` or `result: unplayed`. If it is still to be played, give the turn `status: open`.",
    fr: "Il manque le résultat {what:de}. Écrivez-le sous `batailles`, avec son `vainqueur`, ou `résultat: match nul` ou `résultat: non jouée`. Si la partie reste à jouer, donnez au tour `statut: en cours`.",
  },
});
