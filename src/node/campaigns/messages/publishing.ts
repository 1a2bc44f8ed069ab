import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  publishedHeading: {
    en: "# Each finished turn as it was last published. Keep this file with your campaigns.\n# To take a turn's “corrected” mark off the site, delete its line.",
    fr: "# Chaque tour terminé, tel qu'il a été publié en dernier. Gardez ce fichier avec vos campagnes.\n# Pour retirer du site la mention « corrigé » d'un tour, supprimez sa ligne.",
  },
  siteTitle: { en: "Campaign Chronicles", fr: "Chroniques de campagne" },
  built: {
    en: "The site is in {folder}: {pages|# page|# pages}; {written|# file|# files} written, {removed} removed.",
    fr: "Le site est dans {folder} : {pages|# page|# pages} ; {written|# fichier écrit|# fichiers écrits}, {removed|# supprimé|# supprimés}.",
  },
  noUrl: {
    en: "content/site.yaml has no `url`, so feeds, the sitemap and previews in chats are left out. Add the site's address there: `url: https://…`",
    fr: "Faute d'`adresse` dans content/site.yaml, le site n'a ni flux, ni plan, ni aperçus dans les messageries. Ajoutez-y son adresse : `adresse: https://…`",
  },

  previewAt: {
    en: "The preview, drafts included, is at {url}\nIt follows your files as you save them. Ctrl+C stops it.",
    fr: "L'aperçu, brouillons compris, est à l'adresse {url}\nIl suit vos fichiers à chaque enregistrement. Ctrl+C l'arrête.",
  },
  cannotShow: {
    en: "Your last changes cannot be shown yet",
    fr: "Vos dernières modifications ne peuvent pas encore s'afficher",
  },
  upToDate: { en: "The preview is up to date.", fr: "L'aperçu est à jour." },

  whichRemote: {
    en: "Say where to publish: `chronicle publish --remote ADDRESS`, with the address of a git repository that holds none of your sources. It is remembered.",
    fr: "Indiquez où publier : `chronicle publish --remote ADRESSE`, avec l'adresse d'un dépôt git qui ne contient aucune de vos sources. Elle sera retenue.",
  },
  published: {
    en: "Published to the branch {branch} of {remote}.",
    fr: "Publié sur la branche {branch} de {remote}.",
  },
  alreadyPublished: {
    en: "The branch {branch} of {remote} is already up to date.",
    fr: "La branche {branch} de {remote} est déjà à jour.",
  },

  endIt: {
    en: "{title} is not over. End it at turn {turn}, with no winner, and seal it?",
    fr: "La campagne {title} n'est pas finie. L'arrêter au tour {turn}, sans vainqueur, et la sceller ?",
  },
  notOver: {
    en: "{title} is not over, so it was not sealed. To name winners, add `{example}` to its last turn; to end it without any, add --yes.",
    fr: "La campagne {title} n'est pas finie : elle n'a pas été scellée. Pour désigner des vainqueurs, ajoutez `{example}` à son dernier tour ; pour l'arrêter sans vainqueur, ajoutez --yes.",
  },
  alreadySealed: {
    en: "This campaign is already sealed. To seal it anew, first run `chronicle archive --undo`.",
    fr: "Cette campagne est déjà scellée. Pour la sceller de nouveau, lancez d'abord `chronicle archive --undo`.",
  },
  notSealed: {
    en: "This campaign is not sealed, so there is nothing to undo.",
    fr: "Cette campagne n'est pas scellée : il n'y a rien à annuler.",
  },
  sealed: {
    en: "{title} is sealed at turn {turn}, in {folder}. Its pages now come from there, and no longer from its turn files.",
    fr: "La campagne {title} est scellée au tour {turn}, dans {folder}. Ses pages viennent désormais de là, et non plus des fichiers des tours.",
  },
  truthsTold: {
    en: "The truth of every public rumour is revealed. Private rumours, army lists and your notes stay secret.",
    fr: "La vérité sur chaque rumeur publique est révélée. Les rumeurs privées, les listes d'armée et vos notes restent secrètes.",
  },
  allTold: {
    en: "Rumours' truths, private rumours and every player's dispatches are revealed. Your notes stay secret.",
    fr: "La vérité des rumeurs, les rumeurs privées et les dépêches de chaque joueur sont révélées. Vos notes restent secrètes.",
  },
  zipAt: { en: "The copy to keep offline is {file}.", fr: "La copie à garder hors ligne est {file}." },
  unsealed: {
    en: "The campaign is no longer sealed: the next build replays its turn files.",
    fr: "La campagne n'est plus scellée : la prochaine génération rejouera les fichiers de ses tours.",
  },
  archiveKept: {
    en: "The archive holds things that those files do not give back, so it is kept, unpublished, in {folder}.",
    fr: "L'archive contient des choses que ces fichiers ne redonnent pas : elle est conservée, sans être publiée, dans {folder}.",
  },
});
