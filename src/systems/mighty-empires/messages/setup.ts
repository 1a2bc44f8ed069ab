import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  needsDice: { en: "This must be dice, such as 2D6.", fr: "Il faut ici des dés, par exemple 2D6." },
  eventExists: {
    en: "`{id}` is already one of the twelve events. Give the club's event another id; the figures of the twelve are under `event-rules`.",
    fr: "`{id}` est déjà l'un des douze événements. Donnez un autre identifiant à celui du club ; les valeurs des douze sont sous `règles-des-événements`.",
  },
  likeItself: {
    en: "By `like`, this race would copy itself. Name another.",
    fr: "Avec `comme`, cette race se copierait elle-même. Indiquez-en une autre.",
  },
  raceLost: {
    en: "The race `{race}`, of {player}, is no longer in the house rules. Write it under `races` again.",
    fr: "La race `{race}`, celle {player:de}, ne figure plus dans les règles maison. Réécrivez-la sous `races`.",
  },
  characterExists: {
    en: "There is already a character `{id}`. Give this one another id.",
    fr: "Il existe déjà un personnage `{id}`. Donnez un autre identifiant à celui-ci.",
  },
  charactersOff: {
    en: "This is ignored, because the house rule `characters` is off.",
    fr: "Ceci est ignoré, car la règle maison `personnages` est désactivée.",
  },
  enlisted: { en: "{name} entered the service of {player}.", fr: "{name} entre au service {player:de}." },
  ownedSea: {
    en: "{hex} is sea, which is never owned or built on. Choose a hex of land.",
    fr: "{hex} est en mer : nul ne peut le posséder ni y bâtir. Choisissez un hexagone de terre.",
  },
  capitalIsACity: {
    en: "A capital starts with a city. {objection}",
    fr: "Une capitale commence avec une cité. {objection}",
  },
  capitalHasACity: {
    en: "{hex} is a capital, which starts with a city, and a hex holds one building. Remove this line.",
    fr: "{hex} est une capitale, qui commence avec une cité, et un hexagone ne porte qu'un bâtiment. Retirez cette ligne.",
  },
  oneBuilding: {
    en: "A hex holds at most one building. Choose one for {hex}.",
    fr: "Un hexagone ne porte qu'un bâtiment. Choisissez-en un pour {hex}.",
  },
  valued: { en: "{name} {value}", fr: "{name} {value}" },
});
