import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  paid: {
    en: "{settlement} paid {player} {gold} gold.",
    fr: "{settlement} rapporte {gold|# pièce|# pièces} d'or {player:à}.",
  },
  ranOut: {
    en: "{settlement} paid {player} {gold} gold, and then ran out.",
    fr: "{settlement} rapporte {gold|# pièce|# pièces} d'or {player:à}, puis s'épuise.",
  },
  paidNothing: { en: "{settlement} paid nothing: {because}.", fr: "{settlement} ne rapporte rien : {because}." },
  mayRunOut: {
    en: "a mine runs out when all its dice match",
    fr: "une mine s'épuise quand tous ses dés sont identiques",
  },
  foolsGold: { en: "Fool's Gold struck {player}", fr: "l'événement Filon épuisé frappe {player}" },
  cutOff: { en: "{hex} is cut off from its capital", fr: "{hex} n'a plus de lien avec sa capitale" },
  misted: { en: "{hex} lies under the mists", fr: "{hex} est sous les brumes" },
  dry: { en: "the river at {hex} is dry", fr: "la rivière {hex:de} est à sec" },
  scorched: { en: "dragons came down on {hex}", fr: "des dragons se sont abattus sur {hex}" },
  raided: { en: "raiders stripped {hex}", fr: "des pillards ont ravagé {hex}" },
  noMine: {
    en: "no player has a mine there at this point of the turn",
    fr: "aucun joueur n'a de mine à cet endroit à ce moment du tour",
  },
  noIncome: { en: "no player has a building with an income there", fr: "aucun joueur n'a là de bâtiment à revenu" },
  noPort: {
    en: "no player has a castle or city on the coast there",
    fr: "aucun joueur n'a là de château ni de cité sur la côte",
  },
  thePort: { en: "the port at {hex}", fr: "le port {hex:de}" },
  tolls: {
    en: "The port at {hex} paid {player} {gold} gold.",
    fr: "Le port {hex:de} rapporte {gold|# pièce|# pièces} d'or {player:à}.",
  },
  noPirates: { en: "the ports of {player} roll every 1 again", fr: "les ports {player:de} relancent tous les 1" },
  ransomed: {
    en: "Pirates fell on {settlement}, and {player} paid {ransom} gold to drive them off.",
    fr: "Des pirates fondent sur {settlement} : {player} {player|paie|paient} {ransom|# pièce|# pièces} d'or pour les chasser.",
  },
  sacked: {
    en: "Pirates burnt {settlement}: {player} lacked the {ransom} gold to drive them off.",
    fr: "Des pirates rasent {settlement} : {player} {player|n'a|n'ont} pas les {ransom} pièces d'or pour les chasser.",
  },
  theirTaxes: { en: "the taxes of {player}", fr: "les taxes {player:de}" },
  theTaxes: { en: "the taxes of {hex}", fr: "les taxes {hex:de}" },
  badTaxDice: {
    en: "{hex} pays {formulas}. Write every face, the land's first, or a total for each roll. One total will do only if both pay alike.",
    fr: "{hex} rapporte {formulas}. Écrivez chaque face, celles de la terre d'abord, ou un total par jet. Un seul total ne suffit que si les deux rapportent autant.",
  },
  taxRoll: { en: "{hex}, {formula} on {rolled}", fr: "{hex}, {formula}, jet de {rolled}" },
  fixedTax: { en: "{hex}", fr: "{hex}" },
  richTrade: { en: "{hex}, rich trade", fr: "{hex}, revenus importants" },
  rolledAtHome: { en: "rolled at home", fr: "dés lancés à domicile" },
  doubled: { en: "doubled: {cause}", fr: "doublé : {cause}" },
  halved: { en: "halved: {cause}", fr: "divisé par deux : {cause}" },
  taxed: {
    en: "{player} levied {gold} gold in taxes.",
    fr: "{player} {player|lève|lèvent} {gold|# pièce|# pièces} d'or de taxes.",
  },
  noTaxes: { en: "No taxes: {because}.", fr: "Pas de taxes : {because}." },
  untaxed: {
    en: "the subjects of {player} are past paying",
    fr: "les sujets {player:de} ne paient plus rien à personne",
  },
  starving: { en: "famine has struck {player}", fr: "la famine frappe {player}" },
  landless: { en: "{player} {player|holds|hold} no hex", fr: "{player} ne {player|tient|tiennent} aucun hexagone" },
  totalGiven: {
    en: "the taxes of {player} are given as a total",
    fr: "les taxes {player:de} sont données par leur total",
  },
  impossibleTotal: {
    en: "The hexes of {player} cannot yield {total} in taxes: before any doubling or halving, they pay from {least} to {most}, in steps of {step}.",
    fr: "Les hexagones {player:de} ne peuvent pas rapporter {total} de taxes : avant de doubler ou de diviser, ils paient de {least} à {most}, par paliers de {step}.",
  },
  onlyTotal: {
    en: "The hexes of {player} cannot yield {total} in taxes: this winter they pay {most}.",
    fr: "Les hexagones {player:de} ne peuvent pas rapporter {total} de taxes : cet hiver, ils paient {most}.",
  },
  totalIgnored: { en: "This total is ignored: {because}.", fr: "Ce total est ignoré : {because}." },
  noTaxThere: {
    en: "that hex has no owner, or pays no tax",
    fr: "cet hexagone n'a pas de propriétaire, ou ne paie pas de taxe",
  },
});
