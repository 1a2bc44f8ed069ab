import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  secretsToo: {
    en: "For the GM, not for the chat: `chronicle status --secrets` also lists what is awaited in secret.",
    fr: "Pour le MJ, pas pour la discussion : `chronicle status --secrets` ajoute ce qui est attendu en secret.",
  },
  open: { en: "{title}: turn {number} is being played.", fr: "{title} : le tour {number} est en cours." },
  next: { en: "{title}: turn {number} is next.", fr: "{title} : place au tour {number}." },
  over: { en: "{title}: the campaign is over.", fr: "{title} : la campagne est terminée." },
  deadline: { en: "Deadline: {date}.", fr: "Date limite : {date}." },
  awaited: { en: "Awaited:", fr: "En attente :" },
  nothingAwaited: { en: "Nothing is awaited in public.", fr: "Rien de public n'est attendu." },
  debt: { en: "• {who}: {what}.", fr: "• {who} : {what}." },
  theGm: { en: "The GM", fr: "Le MJ" },
  postponed: { en: "Postponed, and still to be played:", fr: "Batailles reportées, encore à jouer :" },
  fixture: { en: "• {battle}.", fr: "• {battle}." },
});
