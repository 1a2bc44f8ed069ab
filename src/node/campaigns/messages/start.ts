import { catalogue } from "../../../core/language/phrase.ts";

export const SIZE_NAMES = {
  small: { en: "small", fr: "petite", also: ["petit"] },
  medium: { en: "medium", fr: "moyenne", also: ["moyen"] },
  large: { en: "large", fr: "grande", also: ["grand", "big"] },
};

export const says = catalogue({
  aKind: { en: "something to import", fr: "une chose à importer" },
  aSize: { en: "a size", fr: "une taille" },
  needsRules: {
    en: "Say which rules the campaign follows: add --rules and {choices:or}.",
    fr: "Indiquez les règles de la campagne : ajoutez --rules suivi de {choices:or}.",
  },
  aReady: { en: "a ready campaign", fr: "une campagne toute prête" },
  needsLike: {
    en: "Say which ready campaign to start from. You can change all its rules afterwards. Add one of these:",
    fr: "Indiquez de quelle campagne toute prête partir. Vous pourrez en changer toutes les règles. Ajoutez au choix :",
  },
  thenLike: { en: "{before}\n  --like {name}: {pitch}", fr: "{before}\n  --like {name} : {pitch}" },
  noReady: {
    en: "Only `--rules club` has ready campaigns. Write that, or leave out --like.",
    fr: "Seul `--rules club` propose des campagnes toutes prêtes. Écrivez cela, ou retirez --like.",
  },
  askLike: { en: "Which campaign is most like yours?", fr: "Quelle campagne ressemble le plus à la vôtre ?" },
  noArmies: {
    en: "These rules keep no army lists. Leave out --rules.",
    fr: "Ces règles ne tiennent pas de listes d'armée. Retirez --rules.",
  },
  exists: {
    en: "{file} exists already, and was left as it is. Rename it first, or choose another name.",
    fr: "{file} existe déjà, et n'a pas été modifié. Renommez-le d'abord, ou choisissez un autre nom.",
  },
  playerCount: {
    en: "These rules start with {least} to {most} players. Give their number, or their names between commas.",
    fr: "Ces règles se lancent avec {least} à {most} joueurs. Donnez leur nombre, ou leurs noms séparés par des virgules.",
  },
  namesake: {
    en: "Two players are called `{name}`. Give each a name of their own.",
    fr: "Deux joueurs s'appellent `{name}`. Donnez à chacun son propre nom.",
  },
  askRules: { en: "Which rules will you play?", fr: "Quelles règles allez-vous jouer ?" },
  askTitle: { en: "What is the campaign called?", fr: "Quel est le titre de la campagne ?" },
  inventOne: { en: "Enter, to have one invented", fr: "Entrée, pour un titre inventé" },
  askPlayers: {
    en: "Who plays? A number, or the names of their realms between commas",
    fr: "Qui joue ? Un nombre, ou les noms des royaumes séparés par des virgules",
  },
  askUrl: { en: "At what address will the site be published?", fr: "À quelle adresse le site sera-t-il publié ?" },
  later: { en: "Enter, if you do not know yet", fr: "Entrée, si vous ne le savez pas encore" },
  cancelled: { en: "Nothing was written.", fr: "Rien n'a été écrit." },
  started: {
    en: "{title} is ready for {players} players, in {folder}. Its campaign.yaml explains what you can change.",
    fr: "La campagne « {title} » est prête pour {players} joueurs, dans {folder}. Son fichier campaign.yaml explique ce que vous pouvez modifier.",
  },
  urlLeft: {
    en: "site.yaml was left as it is. To publish at the new address, write in it `url: {url}`.",
    fr: "site.yaml n'a pas été modifié. Pour publier à la nouvelle adresse, écrivez-y `adresse: {url}`.",
  },
  goThere: { en: 'Go to the site\'s folder: cd "{folder}"', fr: 'Allez dans le dossier du site : cd "{folder}"' },
  next: {
    en: "\n  chronicle dev     see the site as you work\n  chronicle turn    start the first turn\n  chronicle build   write the site into dist",
    fr: "\n  chronicle dev     voir le site pendant que vous travaillez\n  chronicle turn    commencer le premier tour\n  chronicle build   écrire le site dans dist",
  },
});
