import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  raised: {
    en: "{player} raised {what} on {hex} for {cost} flux, needing {most} or less at range {distance}.",
    fr: "{player} {player|fait|font} surgir {what} {hex:en} pour {cost|# point|# points} de flux ; à distance {distance}, il fallait {most} ou moins.",
  },
  summoned: {
    en: "{player} summoned {what} on {hex} for {cost} flux, needing {most} or less at range {distance}.",
    fr: "{player} {player|invoque|invoquent} {what} {hex:en} pour {cost|# point|# points} de flux ; à distance {distance}, il fallait {most} ou moins.",
  },
  fizzled: {
    en: "{player} spent {cost} flux on {what} at {hex}, but the spell fizzled: it needed {most} or less at range {distance}.",
    fr: "{player} {player|dépense|dépensent} {cost|# point|# points} de flux pour {what} {hex:en}, mais le sort fait long feu : à distance {distance}, il fallait {most} ou moins.",
  },
  longShot: {
    en: "{player} {player|conjures|conjure} {what} from {distance|# hex|# hexes} away",
    fr: "{player} {player|fait|font} surgir {what} à {distance|# hexagone|# hexagones} de distance",
  },
  fizzledHeadline: { en: "A spell fizzles for {player}", fr: "Un sort {player:de} fait long feu" },
  theSpell: { en: "the spell on {hex}", fr: "le sort {hex:en}" },
  aGlobe: { en: "a globe", fr: "un globe" },
  killed: {
    en: "{player} fell earlier this turn, and a wizard casts nothing while off the board.",
    fr: "{player} {player|a|ont} péri plus tôt dans ce tour, et un sorcier hors du plateau ne lance aucun sort.",
  },
  outOfRange: {
    en: "{hex} is {distance} hexes from the wizard on {from:hex}, and no spell carries further than {most}.",
    fr: "{hex} est à {distance} hexagones du sorcier, {from:hex:en}, et aucun sort ne porte à plus de {most}.",
  },
  apart: {
    en: "A land covers two touching hexes, and {first:hex} does not touch {second:hex}.",
    fr: "Une terre couvre deux hexagones voisins, or {first:hex} ne touche pas {second:hex}.",
  },
  notFree: {
    en: "A land needs two hexes free of lands, pieces and globes, and {hex} holds {what}.",
    fr: "Une terre demande deux hexagones sans terre, ni pion, ni globe, or {hex} porte {what}.",
  },
  onAGlobe: {
    en: "No animate may be cast on a globe, and there is one on {hex}.",
    fr: "On n'invoque pas d'animé sur un globe, et il y en a un {hex:en}.",
  },
  onAFriend: {
    en: "No animate may be cast on one's own piece, and {friend} stands on {hex}.",
    fr: "On n'invoque pas d'animé sur l'un de ses pions, et {friend} se tient {hex:en}.",
  },
  onBarredLand: {
    en: "{hex} holds {land}, where no {kind} may be cast.",
    fr: "{hex} porte {land}, où l'animé « {kind} » ne peut pas être invoqué.",
  },
  noCounter: {
    en: "{player} {player|has|have} no {kind} counter free: {placed} on the board, out of {count}.",
    fr: "{player} {player|n'a|n'ont} plus de pion « {kind} » disponible : {placed} sur le plateau, pour {count} en tout.",
  },
  counterLost: {
    en: "{player} {player|has|have} no {kind} counter free: {placed} on the board and {lost} lost this turn, out of {count}. A lost counter is free again next turn.",
    fr: "{player} {player|n'a|n'ont} plus de pion « {kind} » disponible : {placed} sur le plateau et {lost|# perdu|# perdus} ce tour-ci, pour {count} en tout. Un pion perdu revient au tour suivant.",
  },
  tooPoor: {
    en: "Casting {what} costs {cost} flux, and {player} {player|has|have} {flux} left.",
    fr: "Faire surgir {what} coûte {cost|# point|# points} de flux, et il en reste {flux} {player:à}.",
  },
  idTaken: {
    en: "`{id}` is already the id of a player or of a piece on the board. Give this animate another.",
    fr: "`{id}` désigne déjà un joueur ou un pion sur le plateau. Donnez un autre identifiant à cet animé.",
  },
});
