import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  ifWon: { en: "If I win", fr: "Si je gagne" },
  ifWonBy: { en: "If I win: {result}", fr: "Si je gagne : {result}" },
  ifDrawn: { en: "If it is a draw", fr: "En cas de match nul" },
  ifLost: { en: "If I lose", fr: "Si je perds" },
  notOffered: { en: "That cannot be ordered now.", fr: "Cet ordre n'est pas possible pour l'instant." },
  nameTaken: { en: "The name “{name}” is already taken.", fr: "Le nom « {name} » est déjà pris." },
  badAnswer: { en: "Fill in or correct: {label}.", fr: "À remplir ou à corriger : {label}." },
  badTotal: { en: "The total must be from {min} to {max}.", fr: "Le total doit être compris entre {min} et {max}." },
  badAccount: { en: "That is no account of this battle.", fr: "Ce compte rendu ne correspond pas à cette bataille." },
  answered: { en: "{text} ({answers:commas})", fr: "{text} ({answers:commas})" },
  answer: { en: "{label}: {value}", fr: "{label} : {value}" },
  otherwise: { en: "{first}; or else: {second}", fr: "{first} ; sinon : {second}" },
  picked: { en: "{label}: {picks:commas}", fr: "{label} : {picks:commas}" },
  passesRest: { en: "I pass on all the rest.", fr: "Je passe pour tout le reste." },
});
