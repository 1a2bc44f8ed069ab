import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  endingInDraft: {
    en: "The campaign was not sealed: it ends in turn {ending}, but turn {number} is a draft, so the archive would stop before it, with no winner. Remove `draft: true` from {file:path}, then try again.",
    fr: "La campagne n'a pas été scellée : elle se termine au tour {ending}, mais le tour {number} est un brouillon, et l'archive s'arrêterait avant lui, sans vainqueur. Retirez `brouillon: oui` de {file:path}, puis réessayez.",
  },
  draftsLeftOut: {
    en: "Left out of the archive, because of `draft: true`: {files:path}.",
    fr: "Hors de l'archive, à cause de `brouillon: oui` : {files:path}.",
  },
});
