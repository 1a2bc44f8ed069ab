import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  setup: { en: "The setup", fr: "La mise en place" },
  turn: { en: "Turn {number}", fr: "Tour {number}" },
  deadline: { en: "Due by {date}", fr: "À rendre pour le {date}" },
  draft: { en: "Draft", fr: "Brouillon" },
  awaited: { en: "Awaited", fr: "On attend" },
  owing: { en: "{player}", fr: "{player}" },
  theGm: { en: "You", fr: "Vous" },
  standings: { en: "Standings", fr: "Classement" },
  rank: { en: "Rank", fr: "Rang" },
  player: { en: "Player", fr: "Joueur" },
  problems: { en: "To look at", fr: "À vérifier" },
});
