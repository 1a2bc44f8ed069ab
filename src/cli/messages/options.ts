import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  whichPlayer: { en: "Name a player: {players:or}.", fr: "Indiquez un joueur : {players:or}." },
  heading: {
    en: "What {player} may do in turn {number}",
    fr: "Ce que {player|peut|peuvent} faire {player} au tour {number}",
  },
  none: {
    en: "The rules offer {player} nothing more in turn {number}.",
    fr: "Les règles n'offrent plus rien {player:à} au tour {number}.",
  },
  among: { en: "{label}: {among}", fr: "{label} : {among}" },
  between: { en: "{label}: {min} to {max}", fr: "{label} : de {min} à {max}" },
  also: { en: "likewise {places}", fr: "de même {places}" },
  fromDraft: {
    en: "This takes account of a draft, which the players have not seen.",
    fr: "Ceci tient compte d'un brouillon, que les joueurs n'ont pas vu.",
  },
});
