import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  theInitiative: { en: "the initiative", fr: "l'ordre de jeu" },
  started: {
    en: "{player} went first, followed by {others:player}.",
    fr: "{player} {player|commence|commencent} ; {others|vient|viennent} ensuite {others:player}.",
  },
  returned: {
    en: "{player} came back to life on {hex}.",
    fr: "{player} {player|revient|reviennent} à la vie {hex:en}.",
  },
  theGo: { en: "this turn", fr: "ce tour" },
  idle: { en: "{player} did nothing.", fr: "{player} ne {player|fait|font} rien." },
  contested: {
    en: "The {hex|globe|globes} on {hex} lay in contested ground, and gave no flux.",
    fr: "{hex|Le globe|Les globes} {hex:en}, en territoire contesté, ne {hex|fournit|fournissent} aucun flux.",
  },
  drew: {
    en: "{player} drew {income} flux, making {flux} in reserve.",
    fr: "{player} {player|tire|tirent} {income|# point|# points} de flux, soit {flux} en réserve.",
  },
  scored: { en: "{player} stood at a score of {score}.", fr: "Le score {player:de} est de {score}." },
  homeGlobe: { en: "the home globe", fr: "le globe de départ" },
  globe: { en: "the globe on {hex}", fr: "le globe {hex:en}" },
  theDraw: { en: "this turn's draw", fr: "le revenu du tour" },
  share: {
    en: "the globe on {hex}: {flux} shared among {wizards}",
    fr: "le globe {hex:en} : {flux} à partager en {wizards}",
  },
  holdsHeadline: {
    en: "{player} now {player|holds|hold} {held|a globe|# globes}",
    fr: "{player} {player|tient|tiennent} désormais {held|un globe|# globes}",
  },
  mastery: {
    en: "After {turns|# turn|# turns}, a score of {score} took the title of Master of Wizards.",
    fr: "Après {turns|# tour|# tours}, un score de {score} vaut le titre de Maître des Sorciers.",
  },
});
