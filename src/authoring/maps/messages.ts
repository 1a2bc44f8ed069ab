import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  grid: {
    en: "A line is a row and a word is a hex; a dot is no hex. A1 is top left.",
    fr: "Une ligne par rangée, un mot par hexagone ; un point n'est pas un hexagone. A1 est en haut à gauche.",
  },
  rivers: {
    en: "Source first; each hex touches the one before.",
    fr: "La source d'abord ; chaque hexagone touche le précédent.",
  },
  generated: {
    en: "Drawn by `chronicle init` from seed {seed}. Change whatever you like before the first turn.",
    fr: "Carte tirée par `chronicle init` avec la graine {seed}. Modifiez-la à votre guise avant le premier tour.",
  },
});
