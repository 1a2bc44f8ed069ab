import { catalogue } from "../phrase.ts";

/** What can be wrong with any file, whether it is read for the rules or for the site. */
export const disk = catalogue({
  missing: { en: "This file does not exist.", fr: "Ce fichier n'existe pas." },
  notAFile: {
    en: "This is not an ordinary file. Put the file itself in its place, or remove it.",
    fr: "Ce n'est pas un fichier ordinaire. Mettez le fichier lui-même à sa place, ou retirez-le.",
  },
  notAFolder: {
    en: "A folder is needed here, and this is a file or a link. Move it, or put a real folder in its place.",
    fr: "Il faut ici un dossier, et c'est un fichier ou un lien. Déplacez-le, ou mettez un vrai dossier à sa place.",
  },
  leadsOutside: {
    en: "This is a link that leads out of {folder}/, and nothing outside is ever read. Put a copy in its place.",
    fr: "Ce lien sort de {folder}/, et rien d'extérieur n'est jamais lu. Remplacez-le par une copie.",
  },
  tooLarge: {
    en: "This file is larger than the limit of {megabytes} MB.",
    fr: "Ce fichier dépasse la limite de {megabytes} Mo.",
  },
  refused: {
    en: "The system refused to read or write this ({code}). Check your rights to it, the free space, and that no other program has it open.",
    fr: "Le système a refusé la lecture ou l'écriture ({code}). Vérifiez vos droits, l'espace libre, et qu'aucun autre programme n'a ouvert ce fichier.",
  },
});
