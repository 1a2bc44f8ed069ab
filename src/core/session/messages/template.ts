import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  howTo: {
    en: "Remove a line's `# ` to use it. `chronicle options` lists what a player may do; `chronicle roll` rolls the dice.",
    fr: "Retirez le `# ` d'une ligne pour l'utiliser. `chronicle options` dit ce qu'un joueur peut faire ; `chronicle roll` lance les dés.",
  },
  whileOpen: { en: "remove this line when the turn is over", fr: "retirez cette ligne quand le tour est fini" },
  title: { en: "The long winter", fr: "Le long hiver" },
  order: { en: "Playing order: {players:commas}", fr: "Ordre de jeu : {players:commas}" },
  orderToSettle: {
    en: "Playing order, until the dice settle it: {players:commas}",
    fr: "Ordre de jeu, en attendant les dés : {players:commas}",
  },
  andMore: { en: "and so on", fr: "et ainsi de suite" },
  rumour: { en: "Smoke was seen in the hills", fr: "On a vu de la fumée dans les collines" },
  story: { en: "Tell the turn's story here.", fr: "Racontez ici l'histoire du tour." },
});
