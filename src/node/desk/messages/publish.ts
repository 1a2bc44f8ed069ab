import { catalogue } from "../../../core/language/phrase.ts";

/** Some things of one kind, as a reader would name them. */
export const THINGS = catalogue({
  campaign: { en: "The campaign {names}", fr: "La campagne {names}" },
  setup: { en: "The starting positions", fr: "La situation de départ" },
  turn: { en: "{count|Turn|Turns} {names}", fr: "{count|Le tour|Les tours} {names}" },
  story: {
    en: "The {count|story of turn|stories of turns} {names}",
    fr: "{count|Le récit du tour|Les récits des tours} {names}",
  },
  battle: {
    en: "{count|A battle's result|# battles' results}: {names}",
    fr: "{count|Un résultat|# résultats} de bataille : {names}",
  },
  report: {
    en: "{count|A battle report|# battle reports}: {names}",
    fr: "{count|Un rapport|# rapports} de bataille : {names}",
  },
  page: { en: "{count|A page|# pages} of lore: {names}", fr: "{count|Une page|# pages} d'univers : {names}" },
  ending: { en: "The end of the campaign", fr: "La fin de la campagne" },
  epilogue: { en: "The epilogue", fr: "L'épilogue" },
  archive: { en: "The archive, with its zip to keep", fr: "L'archive, avec son zip à conserver" },
  link: { en: "Personal {count|link|links}: {names}", fr: "{count|Lien personnel|Liens personnels} : {names}" },
  settings: { en: "The site's title, address or logo", fr: "Le titre, l'adresse ou le logo du site" },
  file: { en: "{count|A file|# files}: {names}", fr: "{count|Un fichier|# fichiers} : {names}" },
});

export const says = catalogue({
  more: { en: "{count} more", fr: "{count} autres" },
  fromTo: { en: "{first} to {last}", fr: "{first} à {last}" },
  finished: { en: "The end of turn {names}", fr: "La fin du tour {names}" },
  advanced: { en: "Turn {names}, as it stands so far", fr: "Le tour {names}, tel qu'il est pour l'instant" },
  retouched: { en: "Details of {count|turn|turns} {names}", fr: "Des détails {count|du tour|des tours} {names}" },
  recast: { en: "The campaign's title, players or rules", fr: "Le titre, les joueurs ou les règles de la campagne" },
  within: { en: "{line} ({campaign})", fr: "{line} ({campaign})" },
  giveOrders: { en: "To give your orders", fr: "Pour donner vos ordres" },
  stranded: {
    en: "This turn is closed, but orders or results kept from slips were never played in it. To play them, reopen the turn.",
    fr: "Ce tour est clos, mais des ordres ou des résultats reçus par billet n'y ont jamais été joués. Pour les jouer, rouvrez le tour.",
  },
  stopped: {
    en: "Publishing was stopped before the host had answered. You can try again at any time.",
    fr: "La publication a été arrêtée avant la réponse de l'hébergeur. Vous pouvez réessayer quand vous voulez.",
  },
  notAUrl: {
    en: "This is not the address of a site. It looks like https://my-club.example.org/",
    fr: "Ce n'est pas l'adresse d'un site. Elle ressemble à https://mon-club.example.org/",
  },
  madeLinks: { en: "Made personal links", fr: "Création de liens personnels" },
  replacedLink: { en: "Replaced a personal link: {name}", fr: "Remplacement d'un lien personnel : {name}" },
  replacedLinks: { en: "Replaced every personal link", fr: "Remplacement de tous les liens personnels" },
  settings: { en: "Changed the site's title or address", fr: "Modification du titre ou de l'adresse du site" },
  logo: { en: "Changed the site's logo", fr: "Changement du logo du site" },
  archived: { en: "Archived the campaign", fr: "Archivage de la campagne" },
  unarchived: { en: "Took the campaign out of the archives", fr: "Sortie de la campagne des archives" },
  restored: { en: "Restored a backup", fr: "Restauration d'une sauvegarde" },
  backupName: { en: "{slug}-backup-{day}.zip", fr: "{slug}-sauvegarde-{day}.zip" },
});
