import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  keys: {
    en: "What is in public/ is published, and this file holds the players' keys or a private link to a dispatch. Move it out of public/. If it has been online, run `chronicle keys --replace-all`.",
    fr: "Le dossier public/ est publié, or ce fichier contient les clés des joueurs ou le lien privé d'une dépêche. Sortez-le de public/. S'il a déjà été en ligne, lancez `chronicle keys --replace-all`.",
  },
  sources: {
    en: "What is in public/ is published, and this is a backup or a copy of a campaign's sources, secrets included. Move it out of public/.",
    fr: "Le dossier public/ est publié, or ceci est une sauvegarde ou une copie des sources d'une campagne, secrets compris. Sortez ce fichier de public/.",
  },
  password: {
    en: "What is in public/ is published, and this file holds a private key, which is as good as a password. Move it out of public/.",
    fr: "Le dossier public/ est publié, or ce fichier contient une clé privée, qui vaut un mot de passe. Sortez-le de public/.",
  },
  leftOut: {
    en: "Not published from public/, being hidden, temporary or an old copy: {names}. To publish one, rename it.",
    fr: "Fichiers cachés, temporaires ou anciennes copies de public/, non publiés : {names}. Pour en publier un, renommez-le.",
  },
});
