import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  playedBy: { en: "Played by", fr: "Joué par" },
  armsOf: { en: "Colour and arms: {name}", fr: "Couleur et blason : {name}" },
  colour: { en: "Colour", fr: "Couleur" },
  ownColour: { en: "Another colour", fr: "Une autre couleur" },
  emblem: { en: "Emblem", fr: "Emblème" },
  dropArms: { en: "Or drop a picture of their own here.", fr: "Ou déposez ici une image à eux." },
  done: { en: "Done", fr: "Terminé" },
  players: { en: "The players", fr: "Les joueurs" },
  addPlayer: { en: "Add a player", fr: "Ajouter un joueur" },
  newPlayer: { en: "A new player", fr: "Un nouveau joueur" },
  remove: { en: "Remove {name}", fr: "Retirer {name}" },
  earlier: { en: "Earlier in the order", fr: "Plus tôt dans l'ordre" },
  later: { en: "Later in the order", fr: "Plus tard dans l'ordre" },
  joinLater: {
    en: "The campaign has begun: players now join and leave in the turn.",
    fr: "La campagne a commencé : les joueurs arrivent et partent désormais pendant le tour.",
  },
  setup: { en: "Title and setup", fr: "Titre et mise en place" },
  onTheMap: { en: "Set starting positions on the map", fr: "Régler les positions de départ sur la carte" },
});
