import { catalogue, type Wording } from "../../core/language/phrase.ts";

/** Commander's headings. */
export const TITLES: Readonly<Record<string, Wording>> = {
  "Usage:": { en: "Usage:", fr: "Utilisation :" },
  "Arguments:": { en: "Arguments:", fr: "Arguments :" },
  "Options:": { en: "Options:", fr: "Options :" },
  "Commands:": { en: "Commands:", fr: "Commandes :" },
};

/** In French, the names that stand for a command's arguments and for its flags' values. */
export const PLACEHOLDERS: Readonly<Record<string, string>> = {
  address: "adresse",
  campaign: "campagne",
  command: "commande",
  figure: "valeur",
  file: "fichier",
  folder: "dossier",
  kind: "type",
  list: "liste",
  name: "nom",
  number: "nombre",
  path: "chemin",
  player: "joueur",
  "player-or-hex": "joueur-ou-hexagone",
  root: "racine",
  size: "taille",
  title: "titre",
};

/** The help of arguments and flags that several commands take. */
export const HELP = {
  campaign: {
    en: "its folder or its name; not needed when there is only one",
    fr: "son dossier ou son nom ; inutile s'il n'y en a qu'une",
  },
  root: {
    en: "the folder that holds content/; the current one by default",
    fr: "le dossier qui contient content/ ; par défaut, le dossier courant",
  },
  turn: { en: "the turn; the last by default", fr: "le tour ; par défaut, le dernier" },
  player: { en: "their id, or their realm's name", fr: "son identifiant, ou le nom de son camp" },
  json: { en: "print JSON, for tools", fr: "répondre en JSON, pour les outils" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  summary: {
    en: "Replays a tabletop map campaign and publishes its chronicle.",
    fr: "Rejoue une campagne sur carte et en publie la chronique.",
  },
  help: { en: "show this help", fr: "afficher cette aide" },
  version: { en: "show the version", fr: "afficher la version" },
  examples: { en: "Examples:", fr: "Exemples :" },
  aCommand: { en: "a command", fr: "une commande" },
  unknownFlag: {
    en: "There is no option {what}. See `chronicle {name}--help`.",
    fr: "L'option {what} n'existe pas. Voir `chronicle {name}--help`.",
  },
  tooManyArguments: {
    en: "That is too many arguments; a name with spaces needs quotes. See `chronicle {name}--help`.",
    fr: "Il y a trop d'arguments ; un nom avec des espaces se met entre guillemets. Voir `chronicle {name}--help`.",
  },
  missingArgument: {
    en: "A value is missing for {what}. See `chronicle {name}--help`.",
    fr: "Il manque une valeur pour {what}. Voir `chronicle {name}--help`.",
  },
  notANumber: {
    en: "{flag} takes a whole number, not `{typed}`.",
    fr: "{flag} attend un nombre entier, et non `{typed}`.",
  },
  givenTwice: {
    en: "{flag} is given twice, as `{first}` and as `{second}`. Keep only one.",
    fr: "{flag} est donné deux fois, avec `{first}` et avec `{second}`. N'en gardez qu'un.",
  },
});
