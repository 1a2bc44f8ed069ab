import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  turn: { en: "Turn {number}", fr: "Tour {number}" },
  epilogue: { en: "Epilogue", fr: "Épilogue" },
  reportName: { en: "turn-{turn}-report-{number}", fr: "tour-{turn}-rapport-{number}" },
  wrote: { en: "Wrote: {name}", fr: "Rédaction : {name}" },
  dropped: { en: "Added to a battle's report: {name}", fr: "Ajout au rapport d'une bataille : {name}" },
  addedPhotos: { en: "Added {count|a photo|# photos}: {name}", fr: "Ajout de {count|# photo|# photos} : {name}" },
  arranged: { en: "Arranged the photos: {name}", fr: "Modification des photos : {name}" },
  removed: { en: "Removed a story: {name}", fr: "Suppression d'un récit : {name}" },
  gone: { en: "This story is not there, or no longer.", fr: "Ce récit n'existe pas, ou plus." },
  noBattle: {
    en: "This battle is not written in its turn yet. Give it a result first.",
    fr: "Cette bataille n'est pas encore inscrite dans son tour. Donnez-lui d'abord un résultat.",
  },
  pageTaken: { en: "There is already a page of that name.", fr: "Une page porte déjà ce nom." },
  noName: {
    en: "A page's title needs a letter or a figure.",
    fr: "Le titre d'une page doit contenir une lettre ou un chiffre.",
  },
  unusable: {
    en: "Nothing was added: {name} is no Word file (.docx), text or photo. A .doc, .odt, .pages or PDF must first be saved as .docx, or its text pasted here.",
    fr: "Rien n'a été ajouté : {name} n'est ni un fichier Word (.docx), ni un texte, ni une photo. Un .doc, un .odt, un .pages ou un PDF doit d'abord être enregistré en .docx, ou son texte collé ici.",
  },
  notSaved: { en: "Nothing was saved. {reason}", fr: "Rien n'a été enregistré. {reason}" },
});
