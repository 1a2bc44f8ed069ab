import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  tooLong: {
    en: "A formula can have at most {most} characters. Work out a part of it as a figure of its own, with `is`.",
    fr: "Une formule compte au plus {most} caractères. Faites d'une de ses parties un compteur calculé, avec `vaut`.",
  },
  dice: {
    en: "A formula rolls no dice. Give the rule `roll: {dice}`, and write `roll` here.",
    fr: "Une formule ne lance pas de dés. Donnez à la règle `jet: {dice}`, et écrivez ici `jet`.",
  },
  syntax: {
    en: "`{text}` cannot be read as a formula. It may hold whole numbers, names, brackets, `+ - * /`, `< <= = != >= >`, `not`, `and`, `or`, `min(a, b)`, `max(a, b)` and `if(test, a, b)`.",
    fr: "`{text}` n'est pas une formule lisible. Elle peut contenir des entiers, des noms, des parenthèses, `+ - * /`, `< <= = != >= >`, `non`, `et`, `ou`, `min(a, b)`, `max(a, b)` et `si(test, a, b)`.",
  },
  notWhole: {
    en: "A formula takes whole numbers of up to 15 digits, and `{text}` is not one. For a half, write `/ 2`.",
    fr: "Une formule n'admet que des entiers d'au plus 15 chiffres, et `{text}` n'en est pas un. Pour une moitié, écrivez `/ 2`.",
  },
  commaInNumber: {
    en: "The comma makes two numbers of `{number}`. If that is meant, put a space after it. Otherwise write a whole number with no comma: `1500`, or `* 3 / 2` for one and a half times.",
    fr: "La virgule fait de `{number}` deux nombres. Si c'est voulu, faites-la suivre d'une espace. Sinon, écrivez un entier sans virgule : `1500`, ou `* 3 / 2` pour une fois et demie.",
  },
  usage: { en: "This is written {forms:or}.", fr: "Cela s'écrit {forms:or}." },
  min: { en: "`min(a, b)`", fr: "`min(a, b)`" },
  max: { en: "`max(a, b)`", fr: "`max(a, b)`" },
  if: { en: "`if(test, a, b)`", fr: "`si(test, a, b)`" },
  noPlace: {
    en: "`{name}` is about a place, and this formula is about none. A battle has a place; so has an action with a `target`, and a rule for `who: holders`.",
    fr: "`{name}` porte sur un lieu, et cette formule n'en a pas. En ont un : une bataille, une action avec `cible`, une règle pour `qui: détenteurs`.",
  },
  noBattle: {
    en: "`{name}` has a meaning only in a battle: in `army`, under `after-battle`, or in an action with `when: after-battle`.",
    fr: "`{name}` n'a de sens que dans une bataille : dans `armée`, sous `après-bataille`, ou dans une action avec `quand: après-bataille`.",
  },
  noResult: {
    en: "`{name}` has no meaning in `army`, which is worked out before the battle is fought.",
    fr: "`{name}` n'a pas de sens dans `armée`, qui se calcule avant la bataille.",
  },
  noRoll: {
    en: "`{name}` is the total of the rule's own dice. It needs a `roll` key, and the rule's `if` cannot read it.",
    fr: "`{name}` est le total des dés de la règle. Il lui faut une clé `jet`, et la clé `si` ne peut pas le lire.",
  },
  rivalBrackets: {
    en: "`rival.` cannot come before a name with brackets. Work it out as a figure, with `is`, and read the rival's figure.",
    fr: "`rival.` ne peut pas précéder un nom à parenthèses. Faites-en un compteur calculé, avec `vaut`, et lisez celui du rival.",
  },
  notARivals: {
    en: "`{name}` has no meaning: a rival has no such number of their own.",
    fr: "`{name}` n'a pas de sens : ce nombre n'est pas propre à un rival.",
  },
  notPerPlace: {
    en: "`everyone` sums a figure that is kept `per: place`, and `{name}` is not.",
    fr: "`tous` additionne un compteur tenu `par: lieu`, ce que `{name}` n'est pas.",
  },
  ambiguous: {
    en: "`{name}` could mean two things here: a figure, a number or a word of the rules has the same id as another. Give one of them another id.",
    fr: "`{name}` peut ici désigner deux choses : un compteur, un nombre ou un mot des règles porte le même identifiant qu'un autre. Renommez l'un d'eux.",
  },
  splitName: {
    en: "A hyphen beside a digit is a minus, so `{name}` is read as a subtraction. Write it with `_`.",
    fr: "Un tiret à côté d'un chiffre est un moins : `{name}` est lu comme une soustraction. Écrivez-le avec `_`.",
  },
  joinedNames: {
    en: "A hyphen between letters is part of a name, and nothing is called `{name}`. To subtract, put spaces round it.",
    fr: "Un tiret entre deux lettres fait partie d'un nom, et rien ne s'appelle `{name}`. Pour soustraire, entourez-le d'espaces.",
  },
});
