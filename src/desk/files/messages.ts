import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  files: { en: "The campaign's files", fr: "Les fichiers de la campagne" },
  site: { en: "The site", fr: "Le site" },
  about: {
    en: "The campaign is these files, and nothing else. Choose one to read or mend it. Any text editor can do the same, even while the desk is open.",
    fr: "La campagne, ce sont ces fichiers, et rien d'autre. Choisissez-en un pour le lire ou le corriger. Tout éditeur de texte peut en faire autant, même bureau ouvert.",
  },
  save: { en: "Save", fr: "Enregistrer" },
  saved: { en: "Saved", fr: "Enregistré" },
  discard: { en: "Go back to the saved text", fr: "Revenir au texte enregistré" },
  rename: { en: "Rename", fr: "Renommer" },
  newName: { en: "Its new name", fr: "Son nouveau nom" },
  remove: { en: "Remove", fr: "Supprimer" },
  removed: { en: "Removed. Undo brings it back.", fr: "Supprimé. « Annuler » le ramène." },
  unsaved: { en: "not saved", fr: "non enregistré" },
  faults: { en: "{count|# problem|# problems}", fr: "{count|# problème|# problèmes}" },
  isNew: {
    en: "This file does not exist. Write in it and save, and it will.",
    fr: "Ce fichier n'existe pas. Écrivez-y et enregistrez pour le créer.",
  },
  notText: {
    en: "This is not a text that the desk can edit.",
    fr: "Ce n'est pas un texte que le bureau peut modifier.",
  },
});
