import { catalogue } from "../../core/language/phrase.ts";

export const HEADINGS = catalogue({
  new: { en: "New", fr: "Nouveau" },
  corrected: { en: "Corrected", fr: "Corrigé" },
  changed: { en: "Changed", fr: "Modifié" },
  gone: { en: "Will vanish", fr: "Va disparaître" },
});

export const TROUBLES = catalogue({
  signIn: { en: "The host wants to know who you are.", fr: "L'hébergeur veut savoir qui vous êtes." },
  notFound: {
    en: "No repository was found at this address. Check that you have created it, and that its address is whole.",
    fr: "Aucun dépôt ne se trouve à cette adresse. Vérifiez que vous l'avez créé, et que son adresse est complète.",
  },
  offline: {
    en: "The host could not be reached. Check your connection, and try again.",
    fr: "L'hébergeur est injoignable. Vérifiez votre connexion, puis réessayez.",
  },
  other: { en: "The host did not take the site.", fr: "L'hébergeur n'a pas accepté le site." },
});

export const says = catalogue({
  willChange: { en: "What will change for readers", fr: "Ce qui va changer pour les lecteurs" },
  willFind: { en: "What readers will find", fr: "Ce que les lecteurs trouveront" },
  noMemory: {
    en: "The site was last published from elsewhere, so this is all that it will hold.",
    fr: "La dernière publication a été faite d'ailleurs : voici donc tout ce que le site contiendra.",
  },
  upToDate: { en: "The site is up to date", fr: "Le site est à jour" },
  zipReady: { en: "The zip is up to date", fr: "Le zip est à jour" },
  publishedAt: { en: "Published on {date}.", fr: "Publié le {date}." },
  takesAMinute: {
    en: "A host can take a few minutes to show it.",
    fr: "L'hébergeur peut mettre quelques minutes à l'afficher.",
  },
  uploadIt: {
    en: "Made on {date}, and saved in your downloads. If you have not yet, upload it to your host, in place of the old site.",
    fr: "Créé le {date}, et rangé dans vos téléchargements. Si ce n'est pas fait, déposez-le chez votre hébergeur, à la place de l'ancien site.",
  },
  visit: { en: "Visit the site", fr: "Voir le site" },
  marked: {
    en: "The site marks a turn as corrected once its dice, results or land have changed.",
    fr: "Le site signale un tour comme corrigé dès que ses dés, ses résultats ou ses terres ont changé.",
  },
  drafts: {
    en: "{count|This draft stays|These drafts stay} with you: {names:commas}.",
    fr: "{count|Ce brouillon reste|Ces brouillons restent} chez vous : {names:commas}.",
  },
  unsaved: {
    en: "{count|A story has|# stories have} changes that you have not saved, and that will not be published.",
    fr: "{count|Un récit a|# récits ont} des retouches non enregistrées, qui ne seront pas publiées.",
  },
  toTheStory: { en: "Go and save it", fr: "Aller l'enregistrer" },
  toTheWeek: { en: "Go to the turn", fr: "Aller au tour" },
  publish: { en: "Publish", fr: "Publier" },
  publishAgain: { en: "Publish again", fr: "Publier de nouveau" },
  download: { en: "Download the site", fr: "Télécharger le site" },
  downloadAgain: { en: "Download it again", fr: "Le retélécharger" },
  lookFirst: { en: "Look at it first", fr: "Y jeter un œil d'abord" },
  working: { en: "Preparing the site…", fr: "Préparation du site…" },
  sending: {
    en: "Sending the site… If a window asks you to sign in, it may be behind this one.",
    fr: "Envoi du site… Si une fenêtre vous demande de vous connecter, elle est peut-être derrière celle-ci.",
  },
  stop: { en: "Stop", fr: "Arrêter" },
  published: { en: "Published.", fr: "C'est publié." },
  notPublished: { en: "Nothing was published.", fr: "Rien n'a été publié." },
  gitSaid: { en: "What git said", fr: "Le message de git" },
  token: { en: "Access token", fr: "Jeton d'accès" },
  aboutToken: {
    en: "A password that your host makes for programs. Let it write to repositories. It stays on this computer, and is in no backup.",
    fr: "Un mot de passe que votre hébergeur crée pour les programmes. Autorisez-le à écrire dans les dépôts. Il reste sur cet ordinateur, et n'entre dans aucune sauvegarde.",
  },
  makeToken: { en: "Make a token on {host}", fr: "Créer un jeton sur {host}" },
  wouldErase: {
    en: "The site holds things that you do not have",
    fr: "Le site contient des choses que vous n'avez pas",
  },
  whyErase: {
    en: "Your files may be an older copy, or another GM may have published since. If so, get the latest backup from whoever published last. Otherwise this will vanish:",
    fr: "Vos fichiers sont peut-être une ancienne copie, ou un autre MJ a publié depuis. Dans ce cas, demandez sa dernière sauvegarde à qui a publié en dernier. Sinon, ceci va disparaître :",
  },
  leaveSite: { en: "Leave the site as it is", fr: "Laisser le site tel quel" },
  erase: { en: "Erase it and publish", fr: "Effacer et publier" },
  cancel: { en: "Cancel", fr: "Annuler" },

  announcement: { en: "The announcement", fr: "L'annonce" },
  copyForChat: { en: "Copy the announcement", fr: "Copier l'annonce" },
  copyForDiscord: { en: "For Discord", fr: "Pour Discord" },
  copyForForum: { en: "For a forum", fr: "Pour un forum" },

  links: { en: "Personal links", fr: "Liens personnels" },
  aboutLinks: {
    en: "A link opens what one player alone may know, and signs their orders. Send each their own, once, in private.",
    fr: "Un lien ouvre ce qu'un joueur est seul à savoir, et signe ses ordres. Envoyez à chacun le sien, une fois, en privé.",
  },
  linksFirst: {
    en: "This game can do without them. If you want them, make them before you publish.",
    fr: "Ce jeu peut s'en passer. Si vous en voulez, créez-les avant de publier.",
  },
  makeLinks: { en: "Make the links", fr: "Créer les liens" },
  afterPublishing: { en: "ready once you publish", fr: "prêt après publication" },
  linksNeedUrl: {
    en: "The links need the site's address: write it under “The site”.",
    fr: "Les liens ont besoin de l'adresse du site : indiquez-la sous « Le site ».",
  },
  copy: { en: "Copy", fr: "Copier" },
  letter: {
    en: "{name}, here is your personal link for {title}. Keep it to yourself: it opens your secrets.\n{link}",
    fr: "{name}, voici votre lien personnel pour {title}. Gardez-le pour vous : il ouvre vos secrets.\n{link}",
  },
  replace: { en: "Replace…", fr: "Remplacer…" },
  replaceTitle: { en: "A new link: {name}", fr: "Un nouveau lien : {name}" },
  replaceAll: { en: "New links for everyone", fr: "De nouveaux liens pour tous" },
  aboutReplacing: {
    en: "If a link was only mislaid, copy it again. If someone else may have it, replace it: the old one stops working when you next publish, and you then send the new one.",
    fr: "Si un lien est seulement égaré, recopiez-le. Si quelqu'un d'autre a pu l'avoir, remplacez-le : l'ancien cessera de marcher à la prochaine publication, et vous enverrez alors le nouveau.",
  },
  replaceIt: { en: "Replace", fr: "Remplacer" },
  damaged: {
    en: "Some keys are lost or damaged. Restore a backup that has them, or make new links for everyone.",
    fr: "Des clés sont perdues ou abîmées. Restaurez une sauvegarde qui les contient, ou créez de nouveaux liens pour tous.",
  },

  site: { en: "The site", fr: "Le site" },
  title: { en: "Title", fr: "Titre" },
  url: { en: "The site's address", fr: "Adresse du site" },
  needsUrl: {
    en: "Which address did your host give the site? Personal links, and the pictures that chats show, need it.",
    fr: "Quelle adresse votre hébergeur a-t-il donnée au site ? Les liens personnels et les aperçus des messageries en ont besoin.",
  },
  save: { en: "Save", fr: "Enregistrer" },
  logo: { en: "The site's logo", fr: "Le logo du site" },
  dropLogo: { en: "Drop a logo here", fr: "Déposez un logo ici" },
  removeLogo: { en: "Remove the logo", fr: "Retirer le logo" },
  goesTo: { en: "It is sent to {remote}", fr: "Il est envoyé à {remote}" },
  isUploaded: { en: "You upload it yourself, as a zip.", fr: "Vous le déposez vous-même, en zip." },
  elsewhere: { en: "Publish somewhere else", fr: "Publier ailleurs" },
});
