import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  noTurn: {
    en: "There is no turn to roll for yet. Start one with `chronicle turn`.",
    fr: "Il n'y a pas encore de tour à jouer. Commencez-en un avec `chronicle turn`.",
  },
  changed: {
    en: "{file:path} changed while the dice were being rolled, so nothing was written. Run `chronicle roll` again.",
    fr: "{file:path} a changé pendant le lancer des dés : rien n'a donc été écrit. Relancez `chronicle roll`.",
  },
  rolled: { en: "Rolled, and written in {file:path}:", fr: "Jets inscrits dans {file:path} :" },
  nothingToRoll: {
    en: "Nothing can be rolled now in {file:path}.",
    fr: "Rien à lancer pour l'instant dans {file:path}.",
  },
  drawn: { en: "{what}: {values}", fr: "{what} : {values}" },
  owed: { en: "Still owed:", fr: "Reste à fournir :" },
  from: { en: "{player}: {what}", fr: "{player} : {what}" },
  choose: {
    en: "{what}. Write `{where}` with one of: {candidates:commas}",
    fr: "{what}. Écrivez `{where}` avec, au choix : {candidates:commas}",
  },
  held: {
    en: "The next roll waits for this: {next}. Run `chronicle roll` again afterwards.",
    fr: "Le prochain jet en dépend : {next}. Relancez ensuite `chronicle roll`.",
  },
  orPass: {
    en: "A player who passes still has their dice rolled. One listed under `absent` passes everything and loses their dice too, with the income and taxes that they would bring, unless you run `chronicle roll --absent`.",
    fr: "Un joueur qui passe garde ses jets de dés. Inscrit sous `absents`, il passe partout et perd aussi ses jets, donc les revenus et les taxes qu'ils rapportent, sauf si vous lancez `chronicle roll --absent`.",
  },
  owedHow: { en: "{what}. {how}", fr: "{what}. {how}" },
  toPass: { en: "To pass, write `{where}`.", fr: "Pour passer, écrivez `{where}`." },
  forgone: {
    en: "{player} is listed under `absent`, so nothing is rolled, and nothing gained or lost, for: {lost:commas}.",
    fr: "{player} figure sous `absents` : aucun jet, donc ni gain ni perte, pour : {lost:commas}.",
  },
  rollForThem: {
    en: "To roll for them, run `chronicle roll --absent`.",
    fr: "Pour jeter les dés à leur place, lancez `chronicle roll --absent`.",
  },
  notDone: {
    en: "More dice are needed. Run `chronicle roll` again.",
    fr: "Il faut encore des dés. Relancez `chronicle roll`.",
  },
  canClose: {
    en: "Nothing more is awaited. To end the turn, remove its `status: open`.",
    fr: "Plus rien n'est attendu. Pour clore le tour, retirez son `statut: en cours`.",
  },
  complete: { en: "The turn is complete.", fr: "Le tour est complet." },
  diceStand: {
    en: "These dice stand, but what is written no longer agrees with them. Mend it, then run `chronicle roll` again.",
    fr: "Ces dés sont acquis, mais ce qui est écrit ne s'accorde plus avec eux. Corrigez, puis relancez `chronicle roll`.",
  },
});
