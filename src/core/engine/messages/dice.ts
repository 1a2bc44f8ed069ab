import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  noSuchFace: {
    en: "No die shows a {face}: these run from 1 to {sides}. Write what was rolled.",
    fr: "Aucun dé ne donne {face} : ceux-ci vont de 1 à {sides}. Écrivez le résultat obtenu.",
  },
  noSuchTotal: {
    en: "{dice} cannot make {total}: the total runs from {least} to {most}. Write what was rolled, before any multiplying.",
    fr: "{dice} ne peuvent pas faire {total} : le total va de {least} à {most}. Écrivez le résultat obtenu, avant toute multiplication.",
  },
  rolledAgain: {
    en: "This cannot be a {face}: {because}. Write the die that stood.",
    fr: "Ce dé ne peut pas valoir {face} : {because}. Écrivez le résultat de la relance.",
  },
  notRolledAgain: {
    en: "A {face} stood, although {because}.",
    fr: "Un {face} a été gardé, alors que {because}.",
  },
  tooMany: {
    en: "The rules need {dice} for {what}, but {given} dice are written. Remove those that do not count.",
    fr: "Il faut {dice} pour {what}, mais {given} dés sont écrits. Retirez ceux qui ne comptent pas.",
  },
  facesNeeded: {
    en: "A total will not do for {what}: {because}. Write each face of the {dice}, in brackets.",
    fr: "Un total ne suffit pas pour {what} : {because}. Écrivez chaque face des {dice}, entre crochets.",
  },
  cannotWaive: {
    en: "The die for {what} cannot be waived: the turn cannot go on without it. Roll it, or run `chronicle roll`.",
    fr: "On ne peut pas se dispenser du dé pour {what} : le tour en dépend. Lancez-le, ou utilisez `chronicle roll`.",
  },
  waived: { en: "Nobody rolled for {what}.", fr: "Personne n'a lancé les dés pour {what}." },
  unused: {
    en: "These dice are not needed: {because}. They are ignored, and can be removed.",
    fr: "Ces dés sont inutiles : {because}. Ils sont ignorés, et peuvent être retirés.",
  },
  noRollHere: {
    en: "nothing that happened calls for this roll",
    fr: "rien de ce qui s'est passé ne demande ce jet",
  },
  noTieLeft: { en: "no tie was left to roll again", fr: "il ne restait aucune égalité à départager" },
  rollOff: { en: "{what} ({player})", fr: "{what} ({player})" },
  rollOffWaived: {
    en: "Not everyone rolled for {what}, so campaign order stood in.",
    fr: "Tous n'ont pas lancé le dé pour {what} : l'ordre de la campagne en a tenu lieu.",
  },
  notACandidate: {
    en: "`{typed}` is not possible for {what}. It must be {candidates:or}.",
    fr: "`{typed}` n'est pas possible pour {what}. Il faut {candidates:or}.",
  },
  ruledOut: { en: "The rules do not offer {typed} for {what}.", fr: "Les règles n'admettent pas {typed} pour {what}." },
  noCandidate: {
    en: "There is nothing to choose for {what}. Remove this.",
    fr: "Il n'y a rien à choisir pour {what}. Retirez ceci.",
  },
  drawnByMachine: { en: "The machine drew lots for {what}.", fr: "La machine a tiré au sort pour {what}." },
});
