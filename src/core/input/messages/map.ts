import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  aLayout: { en: "a layout", fr: "une disposition" },
  gridNeedsBar: {
    en: "Write `grid: |`, with the bar, and under it one indented line for each row.",
    fr: "Écrivez `grille: |`, avec la barre, puis en dessous une ligne indentée par rangée.",
  },
  unknownTerrain: {
    en: "`{word}`, at {at}, is neither in the legend nor a terrain. Add it to `legend`, as one of {terrains:or}.",
    fr: "`{word}`, en {at}, n'est ni dans la légende ni un terrain. Ajoutez-le à `légende`, avec pour valeur {terrains:or}.",
  },
  noHexes: { en: "The grid has no hex.", fr: "La grille ne contient aucun hexagone." },
  tooMany: { en: "A map can have at most {most} hexes.", fr: "Une carte compte au plus {most} hexagones." },
  tooLong: {
    en: "A map can have at most {most} rows and {most} columns.",
    fr: "Une carte compte au plus {most} rangées et {most} colonnes.",
  },
  riverJumps: {
    en: "The river {name} jumps from {from} to {to}, which do not touch. {from} touches {near}.",
    fr: "Le cours d'eau {name} saute de {from} à {to}, qui ne se touchent pas. {from} touche {near}.",
  },
  aPlace: { en: "a place of the map", fr: "un lieu de la carte" },
  noPlaces: { en: "The map has no place.", fr: "La carte ne contient aucun lieu." },
  tooManyPlaces: { en: "A map can have at most {most} places.", fr: "Une carte compte au plus {most} lieux." },
  needsHexes: {
    en: "These rules are played on hexes: write a `grid`. A map of `places` is for `rules: club` and `rules: none`.",
    fr: "Ces règles se jouent sur des hexagones : écrivez une `grille`. Une carte de `lieux` sert avec `règles: club` et `règles: aucune`.",
  },
  gridOrPlaces: {
    en: "A map has either a `grid` or `places`. Remove one of them.",
    fr: "Une carte a soit une `grille`, soit des `lieux`. Retirez l'une des deux clés.",
  },
  touchesItself: { en: "`{at}` cannot touch itself.", fr: "`{at}` ne peut pas être son propre voisin." },
  notAPixel: {
    en: "`{typed}` is not a number of pixels, up to {most}. A point is written like `[120, 340]`.",
    fr: "`{typed}` n'est pas un nombre de pixels, jusqu'à {most}. Un point s'écrit comme `[120, 340]`.",
  },
  flatOutline: { en: "An outline needs at least three points.", fr: "Un contour demande au moins trois points." },
  aLook: { en: "a look", fr: "un style de carte" },
});
