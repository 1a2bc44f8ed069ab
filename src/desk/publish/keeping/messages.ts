import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  backups: { en: "Backup", fr: "Sauvegarde" },
  aboutBackups: {
    en: "The whole campaign in one file, with every secret and key. Keep it away from this computer, and give it only to the next GM.",
    fr: "Toute la campagne en un fichier, avec ses secrets et ses clés. Gardez-le ailleurs que sur cet ordinateur, et ne le donnez qu'au prochain MJ.",
  },
  backUp: { en: "Download a backup", fr: "Télécharger une sauvegarde" },
  backedUp: { en: "{name} is in your downloads.", fr: "{name} est dans vos téléchargements." },
  restore: { en: "Restore a backup…", fr: "Restaurer une sauvegarde…" },
  restoring: { en: "Restore a backup", fr: "Restaurer une sauvegarde" },
  drop: { en: "Drop the backup's zip here", fr: "Déposez ici le zip de la sauvegarde" },
  reading: { en: "Reading the backup…", fr: "Lecture de la sauvegarde…" },
  added: {
    en: "{name}, with {turns|# turn|# turns}, will be added.",
    fr: "La campagne {name}, avec {turns|# tour|# tours}, sera ajoutée.",
  },
  replaces: {
    en: "Replace {name}, which has {here|# turn|# turns} here, with the backup's, which has {turns}",
    fr: "Remplacer {name}, qui a {here|# tour|# tours} ici, par sa sauvegarde, qui en a {turns}",
  },
  safe: {
    en: "What is replaced is first saved in the site's backups folder, and Undo brings it back. Personal links that work stay as they are.",
    fr: "Ce qui est remplacé est d'abord mis à l'abri dans le dossier backups du site, et Annuler le rétablit. Les liens personnels qui marchent restent les mêmes.",
  },
  restoreIt: { en: "Restore", fr: "Restaurer" },
  restored: { en: "The backup is restored.", fr: "La sauvegarde est restaurée." },

  archives: { en: "Archive", fr: "Archives" },
  aboutArchives: {
    en: "Once the campaign is over, archive it: no later change of the rules can rewrite it, and the site offers a copy that reads offline.",
    fr: "Une fois la campagne finie, archivez-la : aucun changement de règles ne pourra la réécrire, et le site en offrira une copie à lire hors ligne.",
  },
  archive: { en: "Archive the campaign…", fr: "Archiver la campagne…" },
  archiving: { en: "Archive the campaign", fr: "Archiver la campagne" },
  notOver: {
    en: "The campaign is not over. It would end at turn {turn}, with no winner. To name one, end it in the turn first.",
    fr: "La campagne n'est pas finie. Elle s'arrêterait au tour {turn}, sans vainqueur. Pour en désigner un, terminez-la d'abord dans le tour.",
  },
  reveals: {
    en: "The truth of every public rumour is revealed, and personal links stop working. Your notes stay secret.",
    fr: "La vérité de chaque rumeur publique est révélée, et les liens personnels cessent de marcher. Vos notes restent secrètes.",
  },
  withPrivate: {
    en: "Also reveal private rumours, army lists and every player's dispatches",
    fr: "Révéler aussi les rumeurs privées, les listes d'armée et les dépêches de chaque joueur",
  },
  archiveIt: { en: "Archive", fr: "Archiver" },
  archived: {
    en: "Archived. Publish, and readers will see it.",
    fr: "C'est archivé. Publiez pour que les lecteurs le voient.",
  },
  isArchived: {
    en: "This campaign is archived: its pages no longer change. To correct it, take it out, then archive it again.",
    fr: "Cette campagne est archivée : ses pages ne changent plus. Pour la corriger, sortez-la, puis archivez-la de nouveau.",
  },
  unarchive: { en: "Take it out of the archives", fr: "La sortir des archives" },
  unarchived: { en: "The campaign can be changed again.", fr: "La campagne peut de nouveau être modifiée." },
  kept: {
    en: "The campaign can be changed again. Its archive held things that your files do not, so it is kept in {folder}.",
    fr: "La campagne peut de nouveau être modifiée. Son archive contenait des choses absentes de vos fichiers : elle est conservée dans {folder}.",
  },
});
