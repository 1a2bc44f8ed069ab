import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  damagedRecord: {
    en: "This archive is damaged ({detail}). Restore it from a backup or from the campaign's zip, or return to the turn files with `chronicle archive --undo`.",
    fr: "Cette archive est abîmée ({detail}). Restaurez-la depuis une sauvegarde ou depuis le zip de la campagne, ou revenez aux fichiers des tours avec `chronicle archive --undo`.",
  },
  newerRecord: {
    en: "This archive is of format {format}, which a later version of chronicle wrote. Upgrade chronicle to read it.",
    fr: "Cette archive est au format {format}, écrit par une version plus récente de chronicle. Mettez chronicle à jour pour la lire.",
  },
  archiveInTheWay: {
    en: "The archive needs this name, and what is there is not one. Rename it, then try again.",
    fr: "L'archive a besoin de ce nom, et ce qui s'y trouve n'en est pas une. Renommez-le, puis réessayez.",
  },
  unplayed: { en: "Unplayed", fr: "Non jouée" },
  endedFirst: {
    en: "The campaign ended before this battle was played.",
    fr: "La campagne s'est achevée avant que cette bataille soit jouée.",
  },
});
