import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  syntax: {
    en: "This line cannot be read. Check that it lines up with its neighbours, and that every bracket and quote above it is closed.",
    fr: "Cette ligne est illisible. Vérifiez qu'elle est alignée sur ses voisines, et que chaque crochet, accolade et guillemet ouvert plus haut est refermé.",
  },
  unprintable: {
    en: "This line holds an invisible control character. Type it again.",
    fr: "Cette ligne contient un caractère de contrôle invisible. Retapez-la.",
  },
  codeFence: {
    en: "These backticks were copied with the example from a web page or a chat. Remove this line, and the one that closes it.",
    fr: "Ces accents graves ont été copiés avec l'exemple depuis une page web ou une messagerie. Retirez cette ligne, et celle qui la referme.",
  },
  tabs: {
    en: "This line is indented with a tab. Use spaces.",
    fr: "Cette ligne est indentée avec une tabulation. Utilisez des espaces.",
  },
  secondColon: {
    en: "A second colon on the line is read as another key. Put the text in quotes.",
    fr: "Un second deux-points sur la ligne est lu comme une autre clé. Mettez le texte entre guillemets.",
  },
  quoteInQuotes: {
    en: "The text opens with {quote}, so the next quote or apostrophe ends it. Put all of it in double quotes.",
    fr: "Le texte commence par {quote} : le guillemet ou l'apostrophe qui suit le termine. Mettez-le tout entier entre guillemets doubles.",
  },
  specialCharacter: {
    en: "A text that starts with {character} is not read as text. Put it in quotes.",
    fr: "Un texte qui commence par {character} n'est pas lu comme du texte. Mettez-le entre guillemets.",
  },
  needsQuotes: {
    en: "A text between these braces holds a colon or a special character. Put it in quotes.",
    fr: "Un texte entre ces accolades contient un deux-points ou un caractère spécial. Mettez-le entre guillemets.",
  },
  hashInBraces: {
    en: "A # starts a comment, so the rest of this line is lost. Put the value that holds it in quotes.",
    fr: "Un # ouvre un commentaire : la fin de cette ligne est donc perdue. Mettez entre guillemets la valeur qui le contient.",
  },
  unclosed: { en: "This line lacks its closing {closing}.", fr: "Il manque le {closing} fermant sur cette ligne." },
  spaceAfterColon: { en: "A colon needs a space after it.", fr: "Il faut une espace après le deux-points." },
  spaceAfterDash: {
    en: "An item of a list starts with a plain dash and a space.",
    fr: "Un élément de liste commence par un simple tiret suivi d'une espace.",
  },
  splitByComma: {
    en: "Between braces, a comma starts the next key. Put a text in quotes, and several values in brackets.",
    fr: "Entre accolades, une virgule annonce la clé suivante. Mettez un texte entre guillemets, et plusieurs valeurs entre crochets.",
  },
  keyWithoutValue: {
    en: "`{key}` has no value. Between braces, write `key: value`; a list goes in square brackets.",
    fr: "`{key}` n'a pas de valeur. Entre accolades, écrivez `clé: valeur` ; une liste va entre crochets.",
  },
  keyTwice: {
    en: "`{key}` is written twice. Move what stands here under the first, on line {line}.",
    fr: "`{key}` est écrit deux fois. Déplacez ce qui se trouve ici sous le premier, ligne {line}.",
  },
  secondDocument: {
    en: "Nothing may follow a --- line in a .yaml file. For a turn with a story, rename the file to .md.",
    fr: "Rien ne peut suivre une ligne --- dans un fichier .yaml. Pour un tour avec récit, renommez le fichier en .md.",
  },
  tooDeep: {
    en: "Lists and keys may be nested at most {most} deep.",
    fr: "Listes et clés s'imbriquent sur {most} niveaux au plus.",
  },
  tooManyEntries: {
    en: "A list, or a set of keys, may hold at most {most} entries.",
    fr: "Une liste, ou un ensemble de clés, compte au plus {most} entrées.",
  },
  tooManyValues: {
    en: "A file may hold at most {most} values, aliases included.",
    fr: "Un fichier contient au plus {most} valeurs, alias compris.",
  },
});
