import { catalogue } from "../core/language/phrase.ts";

export const says = catalogue({
  toAnswer: { en: "To answer", fr: "À faire" },
  optional: { en: "Optional", fr: "Facultatif" },
  noted: { en: "Noted", fr: "Noté" },
  received: { en: "Received", fr: "Reçu" },
  waiting: {
    en: "The game master has your orders for this phase. Any that you give here take their place.",
    fr: "Le maître de jeu a vos ordres pour cette phase. Ceux que vous donnez ici les remplacent.",
  },
  nothingAsked: { en: "There is nothing to order for now.", fr: "Il n'y a aucun ordre à donner pour l'instant." },
  notHere: {
    en: "This cannot be answered here: tell your game master.",
    fr: "Impossible de répondre ici : parlez-en à votre maître de jeu.",
  },
  forecast: {
    en: "These hang on what is still to be played. Choose them in the order that you prefer: those that turn out possible are played.",
    fr: "Tout dépend de ce qui reste à jouer. Choisissez par ordre de préférence : ce qui s'avère possible sera joué.",
  },

  supposing: { en: "Plan for what follows the battle", fr: "Prévoir la suite de la bataille" },
  anyResult: { en: "Whatever happens", fr: "Quoi qu'il arrive" },

  aims: { en: "What to order", fr: "Quel ordre donner" },
  tapPiece: { en: "Tap who is to get the order.", fr: "Touchez qui doit recevoir l'ordre." },
  tapTarget: { en: "Tap a lit place.", fr: "Touchez un lieu éclairé." },
  tapPriced: {
    en: "Tap a lit place. Its figure is the cost.",
    fr: "Touchez un lieu éclairé. Le chiffre est son coût.",
  },
  ordering: { en: "{name}: tap a lit place.", fr: "{name} : touchez un lieu éclairé." },
  orderingBelow: { en: "{name}: choose below.", fr: "{name} : choisissez ci-dessous." },
  orderPiece: { en: "Give an order: {name}", fr: "Donner un ordre : {name}" },
  nothingAt: { en: "{hex}: nothing to order there.", fr: "{hex} : aucun ordre possible à cet endroit." },
  place: { en: "{hex}", fr: "{hex}" },
  choices: { en: "{count|# choice|# choices}", fr: "{count} choix" },
  percent: { en: "{percent}%", fr: "{percent}\u00a0%" },
  odds: { en: "{percent}% chance", fr: "{percent}\u00a0% de chances" },
  map: { en: "The map, with these orders", fr: "La carte, avec ces ordres" },

  taken: { en: "Noted: {order}", fr: "C'est noté : {order}" },
  undone: { en: "Taken back: {order}", fr: "Ordre retiré : {order}" },
  undo: { en: "Undo", fr: "Annuler" },
  next: { en: "Next", fr: "Suite" },
  done: { en: "Done", fr: "Terminé" },
  add: { en: "Give this order", fr: "Donner cet ordre" },
  cancel: { en: "Cancel", fr: "Renoncer" },
  remove: { en: "Take back: {order}", fr: "Retirer : {order}" },
  orElse: { en: "Add a second choice", fr: "Ajouter un second choix" },
  orElseAgain: { en: "Add another choice", fr: "Ajouter un autre choix" },
  otherwise: { en: "Or else: {order}", fr: "Sinon : {order}" },
  insteadOf: {
    en: "What if this is no longer possible? {order}",
    fr: "Et si ce n'est plus possible ? {order}",
  },
  ifPossible: { en: "If it turns out possible", fr: "Si cela s'avère possible" },
  lapsed: { en: "No longer possible: it will not be sent", fr: "N'est plus possible : ne sera pas envoyé" },
  left: { en: "{left} of {of}", fr: "{left} sur {of}" },

  rank: { en: "Rank your answers now, best first.", fr: "Classez vos réponses dès maintenant, la meilleure d'abord." },
  addPick: { en: "Add to the list…", fr: "Ajouter à la liste…" },
  onMap: { en: "Choose on the map", fr: "Choisir sur la carte" },

  none: { en: "None", fr: "Aucun choix" },
  choose: { en: "Choose…", fr: "Choisir…" },
  less: { en: "Less: {label}", fr: "Moins : {label}" },
  more: { en: "More: {label}", fr: "Plus : {label}" },
  range: { en: "{min} to {max}", fr: "de {min} à {max}" },
  total: { en: "{total} in all", fr: "{total} en tout" },

  aBattle: { en: "Report a battle", fr: "Rendre compte d'une bataille" },
  anotherBattle: { en: "Report another battle", fr: "Rendre compte d'une autre bataille" },
  afterGame: { en: "Once the game is played, say how it went.", fr: "Une fois la partie jouée, dites-en l'issue." },
  reported: { en: "Your account is noted.", fr: "Votre compte rendu est noté." },
  notReported: { en: "Not noted yet. {why}", fr: "Pas encore noté. {why}" },
  clear: { en: "Clear this account", fr: "Effacer ce compte rendu" },
});
