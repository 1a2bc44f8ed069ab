import { catalogue, type Wording } from "../../../kit.ts";

export const headings = {
  armies: { en: "Your armies", fr: "Vos armées" },
  army: { en: "army", fr: "armée" },
  line: { en: "supply line", fr: "ligne" },
  unit: { en: "unit", fr: "unité" },
  type: { en: "type", fr: "type" },
  items: { en: "items", fr: "objets" },
  bank: { en: "The bank's supply", fr: "Le ravitaillement en banque" },
  crowns: { en: "Crowns", fr: "Les couronnes" },
  entry: { en: "entry", fr: "écriture" },
  amount: { en: "amount", fr: "montant" },
  balance: { en: "balance", fr: "solde" },
  broughtForward: { en: "brought forward", fr: "report" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  inSupply: { en: "open", fr: "ouverte" },
  cutOff: { en: "cut", fr: "coupée" },
  sheltered: { en: "{line}; no upkeep here", fr: "{line} ; pas de maintenance ici" },
  report: { en: "Spy's report: {army}", fr: "Rapport d'espion : {army}" },
  reserve: { en: "Reserve: {army}", fr: "Réserve : {army}" },
  supplyLine: { en: "Supply line: {army}", fr: "Ligne de ravitaillement : {army}" },
  upkeepPending: { en: "This turn's upkeep is still to be paid.", fr: "La maintenance de ce tour reste à payer." },
});
