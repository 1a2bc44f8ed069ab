import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  language: { en: "The campaign's language", fr: "Langue de la campagne" },
  whichGame: { en: "What will your club play?", fr: "À quoi votre club va-t-il jouer ?" },
  nothingFinal: {
    en: "Choose one to see it. The players, the map and the rules can all be changed afterwards.",
    fr: "Choisissez pour voir. Les joueurs, la carte et les règles pourront tous être modifiés ensuite.",
  },
  games: { en: "Campaign games", fr: "Jeux de campagne" },
  otherGame: { en: "Choose another game", fr: "Choisir un autre jeu" },
  title: { en: "The campaign's title", fr: "Titre de la campagne" },
  players: { en: "{count|# player|# players}", fr: "{count|# joueur|# joueurs}" },
  invented: {
    en: "Names in grey are invented, and may change until you start.",
    fr: "Les noms en gris sont inventés, et peuvent changer jusqu'au lancement.",
  },
  nameOf: { en: "Name of player {number}", fr: "Nom du joueur {number}" },
  ofPlayer: { en: "{label}, player {number}", fr: "{label}, joueur {number}" },
  roll: { en: "Roll another map", fr: "Tirer une autre carte" },
  rollNames: { en: "Roll other names", fr: "Tirer d'autres noms" },
  rollBack: { en: "Back to the last one", fr: "Revenir au tirage précédent" },
  size: { en: "Size of the map", fr: "Taille de la carte" },
  small: { en: "Small", fr: "Petite" },
  medium: { en: "Medium", fr: "Moyenne" },
  large: { en: "Large", fr: "Grande" },
  unveil: {
    en: "Show the land under the fog (not if you are playing)",
    fr: "Montrer les terres sous le brouillard (sauf si vous jouez)",
  },
  noMap: { en: "This campaign needs no map.", fr: "Cette campagne se joue sans carte." },
  begin: { en: "Start the campaign", fr: "Lancer la campagne" },
});
