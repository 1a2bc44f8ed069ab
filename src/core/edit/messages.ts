import { catalogue } from "../language/phrase.ts";

export const says = catalogue({
  throughAlias: {
    en: "This value is repeated elsewhere with `&` and `*`, and every copy would change. Write it out in full, then try again. Nothing was changed.",
    fr: "Cette valeur est reprise ailleurs avec `&` et `*`, et toutes ses copies changeraient. Écrivez-la en entier, puis réessayez. Rien n'a été modifié.",
  },
  cannotWrite: {
    en: "This cannot be changed without disturbing what is written around it. Change it in the file yourself. Nothing was changed.",
    fr: "Ceci ne peut pas être modifié sans déranger ce qui l'entoure. Modifiez-le vous-même dans le fichier. Rien n'a été modifié.",
  },
});

/** The same, when what is to be written is dice. */
export const ofDice: typeof says = catalogue({
  throughAlias: {
    en: "Dice are missing here, but this value is repeated elsewhere with `&` and `*`, and every copy would change. Write it out in full, then roll again. Nothing was changed.",
    fr: "Il manque des dés ici, mais cette valeur est reprise ailleurs avec `&` et `*`, et toutes ses copies changeraient. Écrivez-la en entier, puis relancez. Rien n'a été modifié.",
  },
  cannotWrite: {
    en: "The dice that are missing here cannot be added without disturbing what is written around them. Write them yourself, or put this on one line in braces. Nothing was changed.",
    fr: "Les dés qui manquent ici ne peuvent pas être ajoutés sans déranger ce qui les entoure. Écrivez-les vous-même, ou mettez ceci sur une ligne, entre accolades. Rien n'a été modifié.",
  },
});
