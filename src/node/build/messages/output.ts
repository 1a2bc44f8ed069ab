import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  cacheChanged: {
    en: "This cache changed while the command was running. Nothing is lost: run it again.",
    fr: "Ce cache a changé pendant que la commande s'exécutait. Rien n'est perdu : relancez-la.",
  },
  outputAmongSources: {
    en: "The site cannot be written here, because it would mix with {folder}. Choose a folder of its own with --out.",
    fr: "Le site ne peut pas être écrit ici, car il se mêlerait à {folder}. Choisissez-lui un dossier à part avec --out.",
  },
  foreignOutput: {
    en: "This folder holds files that chronicle did not make, such as {example}, so nothing was written. Move them away, or choose a new or empty folder with --out.",
    fr: "Ce dossier contient des fichiers que chronicle n'a pas créés, comme {example} : rien n'a été écrit. Déplacez-les, ou choisissez un dossier neuf ou vide avec --out.",
  },
  inTheWay: {
    en: "The site needs this name, and chronicle did not make what is there, so nothing was written. Move it away.",
    fr: "Le site a besoin de ce nom, et ce qui s'y trouve ne vient pas de chronicle : rien n'a été écrit. Déplacez-le.",
  },
});
