import { catalogue } from "../../../kit.ts";

export const findings = catalogue({
  blocked: { en: "The spy was turned back.", fr: "L'espion est refoulé." },
  nothing: {
    en: "The spy made off with the pay, and sent no word.",
    fr: "L'espion file avec sa solde, sans rien apprendre.",
  },
  characters: { en: "The spy picked out its leaders.", fr: "L'espion repère ses têtes dirigeantes." },
  composition: { en: "The spy counted its units.", fr: "L'espion compte ses unités." },
  everything: {
    en: "The spy stole its plans: attack it this turn, and you choose the table edge and who goes first.",
    fr: "L'espion dérobe ses plans : si vous l'attaquez ce tour-ci, vous choisissez le bord de table et qui commence.",
  },
});

export const says = catalogue({
  tooFar: {
    en: "An army spies only on one in the same or a touching hex, and {from:hex} does not touch {to:hex}.",
    fr: "Une armée n'espionne que dans son hexagone ou un hexagone voisin, et {from:hex} ne touche pas {to:hex}.",
  },
  ownArmy: {
    en: "Both of these armies belong to {player}. `target` must be another player's.",
    fr: "Ces deux armées appartiennent {player:à}. `cible` doit être celle d'un autre joueur.",
  },
  spiedOn: { en: "Someone tried to spy on you.", fr: "Quelqu'un tente de vous espionner." },
  spied: {
    en: "You bid {bid} to spy on the army “{army}”. {finding}",
    fr: "Vous misez {bid} pour espionner l'armée « {army} ». {finding}",
  },
  outbid: {
    en: "a bid of {bid} does not beat a counter of {counter}",
    fr: "une mise de {bid} ne dépasse pas une contre-mise de {counter}",
  },
  theSpy: { en: "the spy ({army})", fr: "l'espion ({army})" },
});
