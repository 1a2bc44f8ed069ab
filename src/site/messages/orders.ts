import { catalogue } from "../../core/language/phrase.ts";

export const ORDERS = catalogue({
  title: { en: "Orders", fr: "Ordres" },
  titleFor: { en: "Orders for turn {turn}", fr: "Ordres du tour {turn}" },
  give: { en: "Give my orders", fr: "Donner mes ordres" },
  opening: { en: "Unrolling the map…", fr: "La carte se déroule…" },
  scriptless: {
    en: "Orders are composed in your browser, which needs scripts for that. You can also write them to your game master in your own words.",
    fr: "Les ordres se composent dans votre navigateur, qui a besoin pour cela des scripts. Vous pouvez aussi les écrire librement à votre maître de jeu.",
  },
  over: {
    en: "The campaign is over, and there are no more orders to give.",
    fr: "La campagne est terminée : il n'y a plus d'ordres à donner.",
  },
  ending: { en: "See how it ended", fr: "Voir comment elle s'est achevée" },
});
