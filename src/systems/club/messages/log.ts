import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  unnamed: { en: "House rule", fr: "Règle maison" },
  fired: { en: "{name}, for {player}", fr: "{name}, pour {player}" },
  firedAt: { en: "{name}, for {player} at {hex}", fr: "{name}, pour {player} {hex:en}" },
  rule: { en: "{head}.{text}", fr: "{head}.{text}" },
  ruleDid: { en: "{head}: {deeds:commas}.{text}", fr: "{head} : {deeds:commas}.{text}" },
  added: { en: "{figure} {by:signed}", fr: "{figure} {by:signed}" },
  nowAt: { en: "{figure} now {value}", fr: "{figure} à {value}" },
  heldAt: { en: "{figure} held at the limit, now {value}", fr: "{figure} à {value} (limite atteinte)" },
  marked: { en: "the place is now “{tag}”", fr: "le lieu devient « {tag} »" },
  unmarked: { en: "the place is no longer “{tag}”", fr: "le lieu n'est plus « {tag} »" },
  followed: { en: "For {player}: {figures:commas}.", fr: "Pour {player} : {figures:commas}." },
  formula: { en: "{figure} = {formula}", fr: "{figure} = {formula}" },
  formulaWhere: { en: "{figure} = {formula}, where {values}", fr: "{figure} = {formula}, où {values}" },
  nameIs: { en: "{name} is {value}", fr: "{name} vaut {value}" },
  took: { en: "{player} took {hex}.", fr: "{player} {player|prend|prennent} {hex}." },
  tookFrom: {
    en: "{player} took {hex} from {losers:player}.",
    fr: "{player} {player|prend|prennent} {hex} {losers:player:à}.",
  },
  tookHeadline: { en: "{player} {player|takes|take} {hex}", fr: "{player} {player|prend|prennent} {hex}" },
  lost: {
    en: "{losers:player} lost {hex}, which is now nobody's.",
    fr: "{losers:player} {losers|perd|perdent} {hex}, désormais sans maître.",
  },
  ruleFor: { en: "“{name}” ({player})", fr: "« {name} » ({player})" },
  ruleAt: { en: "“{name}” at {hex}", fr: "« {name} » {hex:en}" },
  ruleNotMet: { en: "“{name}” does not apply here", fr: "« {name} » ne s'applique pas ici" },
  notD66: {
    en: "A D66 is two dice, each from 1 to 6: write `[2, 6]` or `26`.",
    fr: "Un D66, ce sont deux dés de 1 à 6 : écrivez `[2, 6]` ou `26`.",
  },
  titled: { en: "The title of {name} went to {player}.", fr: "Le titre {name:de} revient {player:à}." },
  titledHeadline: {
    en: "{player} {player|claims|claim} the title of {name}",
    fr: "{player} {player|décroche|décrochent} le titre {name:de}",
  },
  vacant: { en: "Nobody now holds the title of {name}.", fr: "Plus personne ne porte le titre {name:de}." },
  victory: {
    en: "The condition for victory is met: {test}.",
    fr: "La condition de victoire est remplie : « {test} ».",
  },
  bestTeam: {
    en: "Theirs is the best ranked team after {turns|# turn|# turns}.",
    fr: "C'est l'équipe la mieux classée après {turns|# tour|# tours}.",
  },
  number: { en: "{name} {value}", fr: "{name} {value}" },
  features: { en: "{all:commas}", fr: "{all:commas}" },
});
