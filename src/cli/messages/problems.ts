import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  error: { en: "Error in {place}", fr: "Erreur dans {place}" },
  warning: { en: "Warning in {place}", fr: "Avertissement dans {place}" },
  corrected: { en: "The line should probably read:", fr: "La ligne devrait sans doute s'écrire :" },
  tally: {
    en: "{errors|# error|# errors}, {warnings|# warning|# warnings}.",
    fr: "{errors|# erreur|# erreurs}, {warnings|# avertissement|# avertissements}.",
  },
  allWell: { en: "No problem found.", fr: "Aucun problème." },
});
