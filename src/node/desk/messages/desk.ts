import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  forbidden: {
    en: "This address does not open the desk. Start it again: it has a new address each time.",
    fr: "Cette adresse n'ouvre pas le bureau. Relancez-le : son adresse change à chaque fois.",
  },
  noCampaign: { en: "This campaign is no longer in the folder.", fr: "Cette campagne n'est plus dans le dossier." },
  notUnderstood: {
    en: "The desk could not accept this ({detail}). Nothing was changed.",
    fr: "Le bureau ne peut pas accepter cela ({detail}). Rien n'a été modifié.",
  },
  tooLarge: {
    en: "This is more than the {megabytes} MB that the desk takes at once. Nothing was changed.",
    fr: "Cela dépasse les {megabytes} Mo que le bureau accepte en une fois. Rien n'a été modifié.",
  },
  hasErrors: { en: "Something must be mended first.", fr: "Il y a d'abord quelque chose à corriger." },
  bug: {
    en: "Something went wrong in the desk itself. The window from which it was started has the details.",
    fr: "Le bureau lui-même a rencontré une erreur. Les détails sont dans la fenêtre qui l'a lancé.",
  },
  mayBeSecret: {
    en: "There is a problem here. It may give a secret away, so it is shown only on asking.",
    fr: "Il y a un problème ici. Il pourrait trahir un secret : il ne s'affiche que sur demande.",
  },
  notInPreview: {
    en: "The desk shows what must be mended.",
    fr: "Le bureau indique ce qu'il faut corriger.",
  },
  openAt: {
    en: "Your desk is open at {url}\nKeep this window open while you work. Close it, or press Ctrl+C, to stop the desk.",
    fr: "Votre bureau est ouvert à l'adresse {url}\nGardez cette fenêtre ouverte pendant que vous travaillez. Fermez-la, ou faites Ctrl+C, pour arrêter le bureau.",
  },
  alreadyOpen: { en: "Your desk is already open at {url}", fr: "Votre bureau est déjà ouvert à l'adresse {url}" },
});
