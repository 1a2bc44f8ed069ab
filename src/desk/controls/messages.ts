import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  copied: { en: "Copied", fr: "Copié" },
  notCopied: { en: "The browser would not let the desk copy this.", fr: "Le navigateur a refusé la copie." },
  choose: { en: "Choose {count|a file|files}", fr: "Choisir {count|un fichier|des fichiers}" },
  mayBeSecret: {
    en: "This may hold other players' secrets.",
    fr: "Il peut y avoir ici des secrets des autres joueurs.",
  },
  show: { en: "Show it to me", fr: "Me le montrer" },
  alwaysShow: { en: "I do not play: always show", fr: "Je ne joue pas : toujours montrer" },
  line: { en: "Line {line} of {file}", fr: "Ligne {line} de {file}" },
  perhaps: { en: "Perhaps:", fr: "Peut-être :" },
  mend: { en: "Write that", fr: "Écrire cela" },
  outdated: {
    en: "This text has been changed somewhere else since you began. Yours is not saved yet.",
    fr: "Ce texte a été modifié ailleurs depuis que vous avez commencé. Le vôtre n'est pas encore enregistré.",
  },
  theirs: { en: "See the other version", fr: "Voir l'autre version" },
  keepBoth: { en: "Keep both changes", fr: "Garder les deux modifications" },
  keepMine: { en: "Keep mine alone", fr: "Ne garder que la mienne" },
  keepTheirs: { en: "Give mine up", fr: "Abandonner la mienne" },
});
