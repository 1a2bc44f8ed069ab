import { catalogue } from "../../../kit.ts";

/** The lines of an account. */
export const lines = catalogue({
  harvest: { en: "{ground} × {count}", fr: "{ground} × {count}" },
  upkeep: { en: "upkeep ({army})", fr: "maintenance ({army})" },
  provision: { en: "provisions ({army})", fr: "vivres ({army})" },
  fromBank: { en: "from the bank", fr: "reçu de la banque" },
  conversion: { en: "conversion into crowns", fr: "conversion en couronnes" },
  recruits: { en: "recruits ({army})", fr: "recrues ({army})" },
  spying: { en: "spying ({army})", fr: "espionnage ({army})" },
  counterSpying: { en: "guarding against spies", fr: "contre-espionnage" },
  march: { en: "the march to {hex}", fr: "marche vers {hex}" },
  exploring: { en: "exploring {hex}", fr: "exploration {hex:de}" },
  pooled: { en: "pooled on merging ({army})", fr: "apport de la fusion ({army})" },
  plunderedBy: { en: "seized by {player}", fr: "pillage par {player}" },
  plunderedFrom: { en: "seized from {player}", fr: "butin pris {player:à}" },
});

export const says = catalogue({
  bankShort: {
    en: "The bank of {player} holds {held}, and this needs {cost}: {what}.",
    fr: "La banque {player:de} contient {held}, et il faut ici {cost} : {what}.",
  },
  crownsShort: {
    en: "{player} {player|has|have} {held|# crown|# crowns}, and this needs {cost}: {what}.",
    fr: "{player} {player|a|ont} {held|# couronne|# couronnes}, et il en faut ici {cost} : {what}.",
  },
  reserveShort: {
    en: "{army} {army|has|have} {held} in reserve, and this needs {cost}: {what}.",
    fr: "{army} {army|a|ont} {held} en réserve, et il faut ici {cost} : {what}.",
  },
  mergedShort: {
    en: "{army} may spend only {held} more this turn, since a merged army goes by the smaller reserve, and this needs {cost}: {what}.",
    fr: "{army} ne {army|peut|peuvent} plus dépenser que {held} ce tour-ci, car une armée fusionnée s'en tient à la plus petite réserve, et il faut ici {cost} : {what}.",
  },
  income: {
    en: "Your lands yielded {amount} supply.",
    fr: "Vos terres rapportent {amount|# point|# points} de ravitaillement.",
  },
  noIncome: {
    en: "Without a capital, your lands yielded nothing.",
    fr: "Sans capitale, vos terres ne rapportent rien.",
  },
  disbanded: {
    en: "{army} disbanded, and the reserve was lost.",
    fr: "{army} {army|renvoie ses|renvoient leurs} soldats, et la réserve est perdue.",
  },
  gaveUp: {
    en: "{army} gave up {points|# point|# points} of troops.",
    fr: "{army} {army|perd|perdent} {points|# point|# points} de troupes.",
  },
  sheltered: { en: "{army} paid no upkeep at {hex}.", fr: "{army} ne {army|paie|paient} aucune maintenance {hex:en}." },
  fed: {
    en: "{army} needed {cost} in upkeep: {bank} came from the bank, and {reserve} from the reserve.",
    fr: "{army} {army|coûte|coûtent} {cost} de maintenance : la banque en fournit {bank}, et la réserve {reserve}.",
  },
  cutOff: {
    en: "{army}, cut off from the bank, needed {cost} in upkeep: {reserve} came from the reserve.",
    fr: "{army}, sans ligne de ravitaillement, {army|coûte|coûtent} {cost} de maintenance : la réserve en fournit {reserve}.",
  },
  short: { en: "{army} went short by {shortfall}.", fr: "{army} {army|accuse|accusent} un déficit de {shortfall}." },
  outOfReach: {
    en: "{army} at {hex} {army|is|are} out of supply: no chain of own or open hexes leads to a capital, so the bank cannot reach the army.",
    fr: "{army}, {hex:en}, {army|n'a|n'ont} pas de ligne de ravitaillement : aucune chaîne d'hexagones amis ou ouverts ne mène à une capitale, et la banque ne peut rien envoyer.",
  },
  provisioned: {
    en: "{army} took {supply} supply into reserve.",
    fr: "{army} {army|met|mettent} {supply|# point|# points} de ravitaillement en réserve.",
  },
  theDesertion: { en: "desertion ({army})", fr: "la désertion ({army})" },
  paidInFull: { en: "{army} paid all upkeep", fr: "{army} {army|a|ont} payé toute la maintenance" },
  deserted: {
    en: "{army} had to lose {due} points to desertion: the roll × {times}.",
    fr: "{army} {army|doit|doivent} perdre {due} points par désertion : le jet × {times}.",
  },
  melted: {
    en: "{army} melted away: desertion came to {due} points, the whole army.",
    fr: "{army} se {army|débande|débandent} : la désertion atteint {due} points, soit toute l'armée.",
  },
  whoDeserts: {
    en: "which units lose the {due} points that desert ({army})",
    fr: "les unités qui perdent {due} points par désertion ({army})",
  },
  tooFewDeserters: {
    en: "{army} must lose at least {due} points to desertion, and these losses come to {points}.",
    fr: "{army} {army|doit|doivent} perdre au moins {due} points par désertion, et ces pertes en totalisent {points}.",
  },
  allDesert: {
    en: "Desertion takes the whole army ({army}), so these losses are not needed, and can be removed.",
    fr: "La désertion emporte toute l'armée ({army}) : ces pertes sont inutiles, et peuvent être retirées.",
  },
  nobodyDeserts: {
    en: "{army} {army|has|have} no deserters this turn, so these losses are ignored. To give up troops by choice, write them under `disband`.",
    fr: "{army} {army|n'a|n'ont} aucun déserteur ce tour-ci : ces pertes sont ignorées. Pour renoncer à des troupes, écrivez-les sous `dissoudre`.",
  },
});
