import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  undo: { en: "Undo", fr: "Annuler" },
  redo: { en: "Redo", fr: "Rétablir" },
  undoing: { en: "Undo: {what}", fr: "Annuler : {what}" },
  redoing: { en: "Redo: {what}", fr: "Rétablir : {what}" },
  undone: { en: "Undone: {what}", fr: "Annulé : {what}" },
  redone: { en: "Redone: {what}", fr: "Rétabli : {what}" },
  about: {
    en: "All that was done at the desk, the newest first. Undo any of it: what came after is kept.",
    fr: "Tout ce qui a été fait au bureau, du plus récent au plus ancien. Chaque ligne peut être annulée : la suite est conservée.",
  },
  nothing: { en: "Nothing has been changed at the desk yet.", fr: "Rien n'a encore été modifié depuis le bureau." },
  isUndone: { en: "Undone", fr: "Annulé" },
  andMore: { en: "{files:commas} and {count|one more|# more}", fr: "{files:commas} et {count|un autre|# autres}" },
});
