import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  aLayout: { en: "a layout", fr: "une disposition" },
  gridNeedsBar: {
    en: "Write `grid: |`, with the bar, and under it one indented line for each row.",
    fr: "Écrivez `grid: |`, avec la barre, puis en dessous une ligne indentée par rangée.",
  },
  unknownTerrain: {
    en: "`{word}`, at {at}, is neither in the legend nor a terrain. Add it to `legend`, as one of {terrains:or}.",
    fr: "`{word}`, en {at}, n'est ni dans la légende ni un terrain. Ajoutez-le à `legend`, avec pour valeur {terrains:or}.",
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
});
