import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  keyed: { en: "{key}: {value}", fr: "{key} : {value}" },
  army: { en: "{player}, {points|# point|# points}", fr: "{player}, {points|# point|# points}" },
  aPlace: { en: "a place", fr: "un lieu" },
  notAwaited: {
    en: "The turn has changed meanwhile, and no longer awaits this. Nothing was written.",
    fr: "Le tour a changé entre-temps et n'attend plus cela. Rien n'a été inscrit.",
  },
  notInPlay: {
    en: "This takes a turn that is being played, and has no error. Nothing was written.",
    fr: "Il faut pour cela un tour en cours, et sans erreur. Rien n'a été inscrit.",
  },
  cannotPass: {
    en: "This can be neither passed nor drawn by lot. Enter the orders yourself.",
    fr: "On ne peut ici ni passer ni tirer au sort. Saisissez les ordres vous-même.",
  },
});

/** For the history. */
export const DEEDS = catalogue({
  opened: { en: "Opened turn {number}", fr: "Ouverture du tour {number}" },
  closed: { en: "Closed turn {number}", fr: "Clôture du tour {number}" },
  reopened: { en: "Reopened turn {number}", fr: "Réouverture du tour {number}" },
  received: { en: "Received slips for turn {number}", fr: "Réception des billets du tour {number}" },
  dictated: { en: "Entered orders for {player}", fr: "Saisie des ordres {player:de}" },
  passed: { en: "Went on without {player}", fr: "Le tour continue sans {player}" },
  rolled: { en: "Rolled the dice of turn {number}", fr: "Lancer des dés du tour {number}" },
  typed: { en: "Typed dice in turn {number}", fr: "Saisie de dés au tour {number}" },
  reported: { en: "Entered a battle of turn {number}", fr: "Saisie d'une bataille du tour {number}" },
  postponed: { en: "Postponed a battle of turn {number}", fr: "Report d'une bataille du tour {number}" },
  changed: { en: "Changed turn {number}: {what}", fr: "Modification du tour {number} : {what}" },
  details: { en: "title and dates", fr: "titre et dates" },
});
