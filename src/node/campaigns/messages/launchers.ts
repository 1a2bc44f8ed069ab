import { catalogue } from "../../../core/language/phrase.ts";

/** Scripts print these, so they hold none of `&|<>^%"`. */
export const says = catalogue({
  name: { en: "Open the desk", fr: "Ouvrir le bureau" },
  failed: {
    en: "The desk could not open. If no reason is given above, install Campaign Chronicle on this computer.",
    fr: "Le bureau n'a pas pu s'ouvrir. Si aucune raison n'apparaît ci-dessus, installez Campaign Chronicle sur cet ordinateur.",
  },
});
