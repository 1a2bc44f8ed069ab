import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  destroyed: {
    en: "{piece} destroyed {land} on {hex}, needing {most} or less.",
    fr: "{piece} {piece|détruit|détruisent} {land} {hex:en} ; il fallait {most} ou moins.",
  },
  withstood: {
    en: "{piece} failed to destroy {land} on {hex}, needing {most} or less.",
    fr: "{piece} ne {piece|parvient|parviennent} pas à détruire {land} {hex:en} ; il fallait {most} ou moins.",
  },
  headline: { en: "{piece} {piece|destroys|destroy} {land}", fr: "{piece} {piece|détruit|détruisent} {land}" },
  theTry: { en: "destroying the land on {hex}", fr: "la destruction de la terre {hex:en}" },
  noLand: {
    en: "{piece} stands on {hex}, where there is no land to destroy. Remove this order.",
    fr: "{piece} se tient {hex:en}, où il n'y a pas de terre à détruire. Retirez cet ordre.",
  },
  justCast: {
    en: "{piece} was cast this turn, and cannot destroy a land until the next.",
    fr: "{piece} vient d'apparaître, et ne peut pas détruire de terre avant le prochain tour.",
  },
  triedTwice: {
    en: "{piece} has already tried: a piece has one try a turn.",
    fr: "{piece} a déjà essayé : un pion n'a qu'un essai par tour.",
  },
  unable: {
    en: "{piece} cannot destroy {land}: that land is not in its `destroys`.",
    fr: "{piece} ne peut pas détruire {land} : cette terre ne figure pas dans son `détruit`.",
  },
  guarded: {
    en: "{guard} guards this land from {hex}, and must be killed first.",
    fr: "{guard} garde cette terre depuis {hex} : il faut d'abord l'éliminer.",
  },
});
