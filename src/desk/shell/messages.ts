import { catalogue } from "../../core/language/phrase.ts";

export const TITLES = catalogue({
  home: { en: "The table", fr: "La table" },
  week: { en: "The week", fr: "La semaine" },
  stories: { en: "Stories", fr: "Récits" },
  publish: { en: "Publish", fr: "Publier" },
  players: { en: "Players", fr: "Joueurs" },
  map: { en: "Map", fr: "Carte" },
  rules: { en: "House rules", fr: "Règles maison" },
  files: { en: "Files", fr: "Fichiers" },
  history: { en: "History", fr: "Historique" },
  start: { en: "A new campaign", fr: "Nouvelle campagne" },
});

export const STEPS = catalogue({
  errors: {
    en: "{count|An error keeps|# errors keep} the campaign from going on.",
    fr: "{count|Une erreur empêche|# erreurs empêchent} la campagne d'avancer.",
  },
  mend: { en: "Go and mend it", fr: "Aller corriger" },
  archived: { en: "This campaign is archived.", fr: "Cette campagne est archivée." },
  publish: { en: "Publish the site", fr: "Publier le site" },
  over: { en: "The campaign is over.", fr: "La campagne est terminée." },
  archive: { en: "Publish and archive it", fr: "La publier et l'archiver" },
  ready: { en: "The table is set.", fr: "Tout est en place." },
  finished: { en: "Turn {number} is finished.", fr: "Le tour {number} est terminé." },
  open: { en: "Open turn {number}", fr: "Ouvrir le tour {number}" },
  awaits: { en: "Turn {number} awaits {player}.", fr: "Le tour {number} attend {player}." },
  isOpen: { en: "Turn {number} is under way.", fr: "Le tour {number} est en cours." },
  goOn: { en: "Go on with the turn", fr: "Poursuivre le tour" },
});

export const says = catalogue({
  desk: { en: "The GM's desk", fr: "Le bureau du MJ" },
  skip: { en: "Skip to the content", fr: "Aller au contenu" },
  campaigns: { en: "Campaigns", fr: "Campagnes" },
  archived: { en: "archived", fr: "archivée" },
  folder: { en: "All is kept in {folder}", fr: "Tout est conservé dans {folder}" },
  preview: { en: "Preview", fr: "Aperçu" },
  scheme: { en: "Light or dark", fr: "Clair ou sombre" },
  nextStep: { en: "Next step", fr: "Prochaine étape" },
  close: { en: "Close", fr: "Fermer" },
  secretsShown: { en: "Secrets shown", fr: "Secrets visibles" },
  secretsHidden: { en: "Secrets hidden", fr: "Secrets masqués" },
  doYouPlay: { en: "Do you play in this campaign?", fr: "Jouez-vous dans cette campagne ?" },
  referee: { en: "No, I only run it", fr: "Non, je ne fais que la mener" },
  plays: { en: "I play {player}", fr: "Je joue {player}" },
  whySecrets: {
    en: "If you play, the desk shows you the others' secrets only when you ask.",
    fr: "Si vous jouez, le bureau ne vous montre les secrets des autres qu'à votre demande.",
  },
  peek: { en: "Show secrets on this screen", fr: "Voir les secrets sur cet écran" },
  rewrites: { en: "This changes what has been played", fr: "Cela modifie ce qui a été joué" },
  wouldBreak: {
    en: "The campaign would no longer play through. You would then have this to mend:",
    fr: "La campagne ne pourrait plus être rejouée jusqu'au bout. Il faudrait alors corriger ceci :",
  },
  setup: { en: "The setup", fr: "La mise en place" },
  turn: { en: "Turn {number}", fr: "Tour {number}" },
  leaveIt: { en: "Leave it as it was", fr: "Ne rien changer" },
  rewrite: { en: "Make the change", fr: "Faire la modification" },
  stopped: { en: "The desk has stopped", fr: "Le bureau est arrêté" },
  startAgain: {
    en: "Nothing is lost, not even what you had not saved. Start the desk again: it opens in a new tab, and you can close this one.",
    fr: "Rien n'est perdu, pas même ce que vous n'aviez pas enregistré. Relancez le bureau : il s'ouvrira dans un nouvel onglet, et vous pourrez fermer celui-ci.",
  },
});
