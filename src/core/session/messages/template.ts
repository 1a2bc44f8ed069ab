import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  heading: { en: "{title}, turn {number}", fr: "{title}, tour {number}" },
  howTo: {
    en: "To use a line below, remove its `# ` and change the example. Dice left blank are filled in by `chronicle roll`.",
    fr: "Pour utiliser une ligne ci-dessous, retirez son `# ` et adaptez l'exemple. `chronicle roll` remplit les dés laissés vides.",
  },
  whileOpen: { en: "remove this line when the turn is over", fr: "retirez cette ligne quand le tour est fini" },
  title: { en: "The long winter", fr: "Le long hiver" },
  day: { en: "YYYY-MM-DD", fr: "AAAA-MM-JJ" },
  order: { en: "Playing order: {players:commas}", fr: "Ordre de jeu : {players:commas}" },
  orderToSettle: {
    en: "Playing order, until the dice settle it: {players:commas}",
    fr: "Ordre de jeu, en attendant les dés : {players:commas}",
  },
  ordersFrom: { en: "Orders from {players}.", fr: "Ordres attendus : {players}." },
  ifNothingChanges: { en: "Dice, as things stand:", fr: "Les dés, en l'état actuel :" },
  moreDice: { en: "And {count|one more roll|# more rolls}.", fr: "Et {count|un autre jet|# autres jets}." },
  anyTurn: { en: "In any turn", fr: "À tout moment" },
  rumour: { en: "Smoke was seen in the hills", fr: "On a vu de la fumée dans les collines" },
  notes: { en: "Notes that are never published", fr: "Des notes qui ne sont jamais publiées" },
  story: { en: "Tell the turn's story here.", fr: "Racontez ici l'histoire du tour." },
});
