import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  aFormat: { en: "a format", fr: "un format" },
  unpublished: {
    en: "Turn {number} is not published: the last that is, is turn {last}. Drafts are never exported.",
    fr: "Le tour {number} n'est pas publié : le dernier à l'être est le tour {last}. Les brouillons ne sont jamais exportés.",
  },
  tooLongForChat: {
    en: "This is too long for one Discord message. `--format discord` cuts it into several, and `--format digest` sums it up in one.",
    fr: "C'est trop long pour un seul message Discord. `--format discord` le découpe en plusieurs, et `--format résumé` le fait tenir en un seul.",
  },
  noMap: { en: "This campaign has no map to draw.", fr: "Cette campagne n'a pas de carte à dessiner." },
  amongSources: {
    en: "{file:path} would lie among your sources, in content/. Choose another place with --out.",
    fr: "{file:path} se retrouverait parmi vos sources, dans content/. Choisissez un autre endroit avec --out.",
  },
  wouldBePublished: {
    en: "A backup holds every secret and key, and {file:path} would go out with the site. Choose another place with --out.",
    fr: "Une sauvegarde contient tous les secrets et toutes les clés, et {file:path} partirait avec le site. Choisissez un autre endroit avec --out.",
  },
  isAFolder: {
    en: "{file:path} is a folder. Give --out the name of a file.",
    fr: "{file:path} est un dossier. Donnez à --out le nom d'un fichier.",
  },
  wholeBackup: {
    en: "A backup always holds every turn: leave out --turn.",
    fr: "Une sauvegarde contient toujours tous les tours : retirez --turn.",
  },
  written: { en: "Written: {file:path}", fr: "Fichier écrit : {file:path}" },
  keepPrivate: {
    en: "It holds every secret, draft and key. Give it only to the next GM, who unzips it and runs `chronicle build` inside.",
    fr: "Il contient tous les secrets, brouillons et clés. Ne le donnez qu'au prochain MJ, qui le décompresse et y lance `chronicle build`.",
  },
  withPredecessors: {
    en: "It also holds {names}, which this campaign follows.",
    fr: "Il contient aussi {names}, dont cette campagne est la suite.",
  },
  gitsOwn: {
    en: "{file:path} belongs to git. Choose another place with --out.",
    fr: "{file:path} appartient à git. Choisissez un autre endroit avec --out.",
  },
  inTheWay: {
    en: "{file:path} already exists, and would be lost. Choose another name with --out, or delete it first.",
    fr: "{file:path} existe déjà, et serait perdu. Choisissez un autre nom avec --out, ou supprimez-le d'abord.",
  },
});
