import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  outside: {
    en: "{file} is not one of the site's files, or is a link that leads elsewhere. The desk does not touch it.",
    fr: "{file} n'est pas un fichier du site, ou c'est un lien qui mène ailleurs. Le bureau n'y touche pas.",
  },
  changedMeanwhile: {
    en: "{file} has just been changed somewhere else, so nothing was written. Look at it again first.",
    fr: "{file} vient d'être modifié ailleurs : rien n'a été écrit. Revoyez-le d'abord.",
  },
  outOfDate: {
    en: "The files have just been changed somewhere else, so nothing was written. This page now shows them: look, then try again.",
    fr: "Les fichiers viennent d'être modifiés ailleurs : rien n'a été écrit. La page est maintenant à jour : vérifiez, puis réessayez.",
  },
  cannotUndo: {
    en: "This cannot be undone without losing what has been written in {file} since. Undo that first, or mend the file.",
    fr: "Annuler ferait perdre ce qui a été écrit depuis dans {file}. Annulez d'abord cela, ou corrigez le fichier.",
  },
  cannotRedo: {
    en: "This cannot be redone without losing what has been written in {file} since.",
    fr: "Rétablir ferait perdre ce qui a été écrit depuis dans {file}.",
  },
  copyLost: {
    en: "The desk's copy of {file} is no longer in the .chronicle folder, so nothing was changed.",
    fr: "La copie de {file} n'est plus dans le dossier .chronicle : rien n'a été modifié.",
  },
  withdrawn: { en: "This turn is no longer finished.", fr: "Ce tour n'est plus terminé." },
  figure: { en: "{name}: {was} → {now}", fr: "{name} : {was} → {now}" },
  saved: { en: "Edited {file}", fr: "Modification de {file}" },
  renamed: { en: "Renamed {file} to {name}", fr: "Renommage de {file} en {name}" },
  taken: { en: "There is already a file named {name}.", fr: "Il existe déjà un fichier nommé {name}." },
  removed: { en: "Removed {file}", fr: "Suppression de {file}" },
});
