import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  noMap: {
    en: "This campaign needs a map. Write map.yaml, or make one with `chronicle import map`.",
    fr: "Il manque une carte à cette campagne. Écrivez map.yaml, ou créez-le avec `chronicle import map`.",
  },
  newerFormat: {
    en: "This campaign was written for a newer Campaign Chronicle: this one reads format {format}. Upgrade it.",
    fr: "Cette campagne a été écrite pour une version plus récente de Campaign Chronicle : celle-ci lit le format {format}. Mettez-la à jour.",
  },
  afterTheEnd: {
    en: "The campaign ended in turn {number}, so no turn can follow. Remove this file, or change what ended it.",
    fr: "La campagne s'est achevée au tour {number} : aucun tour ne peut suivre. Retirez ce fichier, ou modifiez ce qui y a mis fin.",
  },
  afterOpen: {
    en: "Turn {number} is still open, so no turn can follow. Finish it, and remove its `status: open`.",
    fr: "Le tour {number} est encore en cours : aucun tour ne peut suivre. Terminez-le, puis retirez son `statut: en cours`.",
  },
  endWhileOpen: {
    en: "An open turn cannot end the campaign. Finish it, and remove `status: open`.",
    fr: "Un tour en cours ne peut pas clore la campagne. Terminez-le, puis retirez `statut: en cours`.",
  },
  phaseOff: {
    en: "`{key}` is ignored, because the house rule `{rule}` is off. Remove it, or turn the rule on.",
    fr: "`{key}` est ignoré, car la règle maison `{rule}` est désactivée. Retirez-le, ou activez la règle.",
  },
  expectDiffers: {
    en: "You expect {what} to be {expected}, but the replay gives {actual}. `chronicle explain` shows why: mend the order or die that is wrong, or add a ruling.",
    fr: "Vous attendez {expected} pour {what}, mais le calcul donne {actual}. `chronicle explain` montre pourquoi : corrigez l'ordre ou le dé en cause, ou ajoutez un arbitrage.",
  },
  founded: { en: "{player} took the field.", fr: "{player} {player|entre|entrent} en lice." },
  houseRules: {
    en: "The house rules changed from this turn on: {names}.",
    fr: "Les règles maison changent à partir de ce tour : {names}.",
  },
  endedByDecision: { en: "The GM called an end: “{why}”", fr: "Le MJ y a mis fin : « {why} »" },
  endedByArchive: { en: "The GM closed the chronicle.", fr: "Le MJ a refermé la chronique." },
  lastTurn: {
    en: "The standings decided it, after {turns|# turn|# turns}.",
    fr: "Le classement a tranché, au terme {turns|d'un seul tour|de # tours}.",
  },
  won: { en: "{player} won the campaign. {why}", fr: "{player} {player|remporte|remportent} la campagne. {why}" },
  ended: { en: "The campaign is over. {why}", fr: "La campagne est terminée. {why}" },
  wonHeadline: {
    en: "{player} {player|wins|win} the campaign",
    fr: "{player} {player|remporte|remportent} la campagne",
  },
  endedHeadline: { en: "The campaign is over", fr: "La campagne s'achève" },
  truthOf: {
    en: "The truth of “{text}”: {truth}",
    fr: "La vérité sur « {text} » : {truth}",
  },
  itWasTrue: { en: "it was true.", fr: "c'était vrai." },
  itWasFalse: { en: "it was false.", fr: "c'était faux." },
});
