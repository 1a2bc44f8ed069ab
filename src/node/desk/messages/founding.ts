import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  started: { en: "Started the campaign", fr: "Création de la campagne" },
  changedPlayer: { en: "Changed {name}", fr: "Modification de « {name} »" },
  addedPlayer: { en: "Added {name}", fr: "Ajout de « {name} »" },
  removedPlayer: { en: "Removed {name}", fr: "Retrait de « {name} »" },
  changedOrder: { en: "Changed the players' order", fr: "Modification de l'ordre des joueurs" },
  changedSetup: { en: "Changed the setup", fr: "Modification de la mise en place" },
  changedRules: { en: "Changed the house rules", fr: "Modification des règles maison" },
  changedRulesFrom: {
    en: "Changed the house rules from turn {number}",
    fr: "Modification des règles maison à partir du tour {number}",
  },
  valueIs: { en: "In turn {number}, this comes to {value}.", fr: "Au tour {number}, cela vaut {value}." },
  valuesAre: { en: "In turn {number}: {values:commas}.", fr: "Au tour {number} : {values:commas}." },
  trueFor: { en: "In turn {number}, this is true for {names}.", fr: "Au tour {number}, c'est vrai pour {names}." },
  trueForNone: {
    en: "In turn {number}, this is true for nobody.",
    fr: "Au tour {number}, ce n'est vrai pour personne.",
  },
  valueFor: { en: "{value} for {name}", fr: "{value} pour {name}" },
  valueDepends: {
    en: "Understood. Its value depends on the battle, the place or the dice.",
    fr: "Formule comprise. Sa valeur dépend de la bataille, du lieu ou des dés.",
  },
  painted: { en: "Painted {count|a hex|# hexes}", fr: "{count|Un hexagone peint|# hexagones peints}" },
  changedRivers: { en: "Changed the rivers", fr: "Modification des rivières" },
  changedPlaces: { en: "Changed the map's places", fr: "Modification des lieux de la carte" },
  changedPositions: { en: "Changed the starting positions", fr: "Modification des positions de départ" },
  laidPicture: { en: "Laid a picture under the map", fr: "Ajout d'une image sous la carte" },
  removedPicture: { en: "Took the picture off the map", fr: "Retrait de l'image de la carte" },
  newMap: { en: "Began a new map", fr: "Création d'une nouvelle carte" },
  imported: { en: "Imported the map of {file}", fr: "Import de la carte de {file}" },
  firstPlace: { en: "The first place", fr: "Le premier lieu" },
  blankMap: { en: "The campaign's map.", fr: "La carte de la campagne." },
  noSuchPlayer: { en: "That player is no longer in the campaign.", fr: "Ce joueur n'est plus dans la campagne." },
  needsName: { en: "Give it a name first.", fr: "Donnez-lui d'abord un nom." },
  nameTaken: { en: "There is already one called {name}.", fr: "Le nom « {name} » est déjà pris." },
  onRiver: {
    en: "The river {name} runs through {at}. Shorten it before you rub that hex out.",
    fr: "La rivière {name} passe par {at}. Raccourcissez-la avant d'effacer cet hexagone.",
  },
});
