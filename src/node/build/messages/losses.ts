import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  fromBranch: {
    en: "Nothing was published, because this would vanish from the branch {branch} of {remote}:{losses}\nYour files may be an older copy, a backup of one campaign, or another club's. If so, get the latest files from whoever published last. If you do mean to remove all this, run the same command with --yes.",
    fr: "Rien n'a été publié, car ceci disparaîtrait de la branche {branch} de {remote} :{losses}\nVos fichiers sont peut-être une ancienne copie, la sauvegarde d'une seule campagne, ou ceux d'un autre club. Dans ce cas, demandez les plus récents à la dernière personne qui a publié. Si vous voulez bien retirer tout cela, relancez la commande avec --yes.",
  },
  fromFolder: {
    en: "Nothing was written, because this would vanish from the site that is in this folder:{losses}\nIt may have been built from other files than yours. Choose another folder with --out; or, if you do mean to remove all this, run the same command with --yes.",
    fr: "Rien n'a été écrit, car ceci disparaîtrait du site que contient ce dossier :{losses}\nIl vient peut-être d'autres fichiers que les vôtres. Choisissez un autre dossier avec --out ; ou, si vous voulez bien retirer tout cela, relancez la commande avec --yes.",
  },
  line: { en: "{above}\n  - {line}", fr: "{above}\n  - {line}" },
  more: { en: "and {count} more", fr: "et {count} autres" },
  campaign: { en: "the whole campaign {campaign}", fr: "toute la campagne {campaign}" },
  turn: { en: "turn {turn} of {campaign}", fr: "le tour {turn} de {campaign}" },
  partOfTurn: {
    en: "part of what turn {turn} of {campaign} says",
    fr: "une partie de ce que dit le tour {turn} de {campaign}",
  },
  dispatches: {
    en: "dispatches of turn {turn} of {campaign}, or part of them",
    fr: "des dépêches du tour {turn} de {campaign}, en tout ou en partie",
  },
  partOf: { en: "the present version of {address}", fr: "la version actuelle de {address}" },
});
