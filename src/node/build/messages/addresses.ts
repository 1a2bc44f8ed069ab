import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  oddName: {
    en: "A colon, a backslash or a control character cannot be part of an address on the site. Rename this file.",
    fr: "Un deux-points, une barre inverse ou un caractère de contrôle ne peut pas figurer dans une adresse du site. Renommez ce fichier.",
  },
  clash: {
    en: "This would be published at {address}, which the site already uses. Rename it.",
    fr: "Son adresse serait {address}, que le site utilise déjà. Changez son nom.",
  },
});
