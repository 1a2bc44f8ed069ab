import { catalogue, type Wording } from "../../language/phrase.ts";

/** What a value should be, to follow "this should be" and "is not". */
export const things = {
  text: { en: "a text", fr: "un texte" },
  number: { en: "a whole number", fr: "un nombre entier" },
  flag: { en: "yes or no", fr: "oui ou non" },
  date: { en: "a date", fr: "une date" },
  dice: { en: "a die, or several in brackets like [3, 4]", fr: "un dé, ou plusieurs entre crochets comme [3, 4]" },
  formula: { en: "dice like 2D6x10", fr: "des dés comme 2D6x10" },
  mapping: { en: "keys with their values, like `key: value`", fr: "des clés avec leurs valeurs, comme `clé: valeur`" },
  key: { en: "a key that belongs here", fr: "une clé admise ici" },
  order: { en: "an order", fr: "un ordre" },
  player: { en: "a player", fr: "un joueur" },
  hex: { en: "a hex of the map", fr: "un hexagone de la carte" },
  terrain: { en: "a terrain", fr: "un terrain" },
  building: { en: "a building", fr: "un bâtiment" },
  result: { en: "a result", fr: "un résultat" },
  colour: { en: "a colour", fr: "une couleur" },
  emblem: { en: "an emblem", fr: "un emblème" },
  language: { en: "a language that the site speaks", fr: "une langue que parle le site" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  expected: { en: "This should be {what}.", fr: "Il faut ici {what}." },
  empty: { en: "This is empty. Write {what}.", fr: "C'est vide. Il faut ici {what}." },
  missingKey: { en: "`{key}` is missing. Add it here.", fr: "Il manque `{key}`. Ajoutez-le ici." },
  unknown: {
    en: "`{text}` is not {what}. Did you mean `{nearest}`?{choices}",
    fr: "`{text}` n'est pas {what}. Vouliez-vous dire `{nearest}` ?{choices}",
  },
  unlike: { en: "`{text}` is not {what}.{choices}", fr: "`{text}` n'est pas {what}.{choices}" },
  choices: {
    en: " {count|The only choice is|The choices are} {words}.",
    fr: " {count|Le seul choix possible est|Les choix possibles sont} {words}.",
  },
  someChoices: { en: " There are {count}, among them {words}.", fr: " Il y en a {count}, dont {words}." },
  ambiguous: {
    en: "`{text}` could mean {meanings:or}. Write the one you mean.",
    fr: "`{text}` peut désigner {meanings:or}. Précisez en écrivant l'un de ces mots.",
  },
  noneKnown: {
    en: "`{text}` is not {what}: there is none at this point.",
    fr: "`{text}` n'est pas {what} : il n'en existe pas à ce stade.",
  },
  noVerb: {
    en: "This order ({typed}) needs one of the keys {verbs:or}.",
    fr: "Cet ordre ({typed}) doit porter l'une des clés {verbs:or}.",
  },
  twice: { en: "{word} is listed twice. Remove one.", fr: "{word} figure deux fois. Retirez-en un." },
  wrongLength: {
    en: "This needs {length} values in brackets, and has {given}. A comma separates two values, so a number cannot hold one.",
    fr: "Il faut ici {length} valeurs entre crochets, et non {given}. La virgule sépare les valeurs : un nombre ne peut pas en contenir.",
  },
  badId: {
    en: "An id needs a letter or a digit, and at most 64 characters.",
    fr: "Un identifiant doit contenir une lettre ou un chiffre, et au plus 64 caractères.",
  },
  cutByHash: {
    en: "A # starts a comment, so this text is cut there. Put it in quotes; for a real comment, add a word after `# `.",
    fr: "Un # ouvre un commentaire : ce texte s'arrête donc là. Mettez-le entre guillemets ; pour un vrai commentaire, ajoutez un mot après `# `.",
  },
  colonInText: {
    en: "The colon in this text makes it read as a key. Put the text in quotes.",
    fr: "Le deux-points de ce texte le fait lire comme une clé. Mettez le texte entre guillemets.",
  },
  keyAfterText: {
    en: "`{key}` is a key, and cannot follow a text on its line without braces.",
    fr: "`{key}` est une clé : elle ne peut suivre un texte sur sa ligne qu'entre accolades.",
  },
  bracketsInText: {
    en: "Square brackets make this read as a list. Put the text in quotes.",
    fr: "Les crochets font lire ceci comme une liste. Mettez le texte entre guillemets.",
  },
  notANumber: { en: "`{typed}` is not a whole number.", fr: "`{typed}` n'est pas un nombre entier." },
  tooSmall: {
    en: "{value} is too small: the least is {least}.",
    fr: "{value} est trop petit : le minimum est {least}.",
  },
  tooGreat: { en: "{value} is too large: the most is {most}.", fr: "{value} est trop grand : le maximum est {most}." },
  notAFlag: { en: "`{typed}` is neither yes nor no.", fr: "`{typed}` n'est ni oui ni non." },
  otherWeekday: {
    en: "In `{typed}`, the date does not fall on that day of the week. Correct one or the other.",
    fr: "Dans `{typed}`, la date ne tombe pas ce jour de la semaine. Corrigez l'un ou l'autre.",
  },
  notADate: {
    en: "`{typed}` is not a date. Write it like 2026-03-14.",
    fr: "`{typed}` n'est pas une date. Écrivez-la comme 14/03/2026 ou 2026-03-14.",
  },
  notAnHour: {
    en: "`{typed}` is not an hour of the day. Write it like 20:30 or 8pm.",
    fr: "`{typed}` n'est pas une heure de la journée. Écrivez-la comme 20h ou 20h30.",
  },
  twoDates: {
    en: "The date {typed} could be {day} or {other}. Write the one you mean, year first.",
    fr: "La date {typed} peut être {day} ou {other}. Écrivez la bonne, l'année en premier.",
  },
  notAColour: {
    en: '`{typed}` is not a colour. Write a code like "#c00000", or {names:or}.',
    fr: '`{typed}` n\'est pas une couleur. Écrivez un code comme "#c00000", ou un nom : {names:or}.',
  },
  notAFormula: {
    en: "`{typed}` is not dice that can be rolled. Write them like 2D6, 1D6+5 or 2D6x10.",
    fr: "`{typed}` ne désigne pas des dés. Écrivez-les comme 2D6, 1D6+5 ou 2D6x10.",
  },
  diceNeedBrackets: {
    en: "Several dice go in brackets, with commas; a total is one number.",
    fr: "Plusieurs dés vont entre crochets, séparés par des virgules ; un total est un seul nombre.",
  },
  listNeedsBrackets: {
    en: "Several values go in square brackets.",
    fr: "Plusieurs valeurs vont entre crochets.",
  },
  splitSentence: {
    en: "Between brackets, a comma starts the next item. Put each text in quotes.",
    fr: "Entre crochets, une virgule annonce l'élément suivant. Mettez chaque texte entre guillemets.",
  },
  notAUrl: {
    en: "`{typed}` is not the address of a site. Write it like https://example.org/campaign/.",
    fr: "`{typed}` n'est pas l'adresse d'un site. Écrivez-la comme https://example.org/campagne/.",
  },
  notInPublic: {
    en: "There is no {name} in public/. Put the file there.",
    fr: "Il n'y a pas de fichier {name} dans public/. Placez-le dans ce dossier.",
  },
});
