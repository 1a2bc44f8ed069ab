import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  forbidden: {
    en: "{rule} Change the order or, to keep it as it was played, add `allow:` and the reason.",
    fr: "{rule} Modifiez l'ordre ou, pour le garder tel qu'il a été joué, ajoutez `dérogation:` et la raison.",
  },
  allowed: {
    en: "Kept against the rules, for {player}. {rule} “{reason}”",
    fr: "Maintenu malgré les règles, pour {player}. {rule} « {reason} »",
  },
  allowedForAll: {
    en: "Kept against the rules. {rule} “{reason}”",
    fr: "Maintenu malgré les règles. {rule} « {reason} »",
  },
  allowedUnexplained: { en: "Kept against the rules. {rule}", fr: "Maintenu malgré les règles. {rule}" },
  needlessAllow: {
    en: "This breaks no rule, so `allow` is not needed. Remove it, or write `notes` to publish a remark.",
    fr: "Aucune règle n'est enfreinte ici : `dérogation` est inutile. Retirez-le, ou écrivez `notes` pour publier une remarque.",
  },
  note: { en: "Note on {player}: {text}", fr: "Note concernant {player} : {text}" },
  noteForAll: { en: "Note: {text}", fr: "Note : {text}" },
  heldUp: {
    en: "an earlier roll or battle, on which an order depends",
    fr: "ce qui précède, dont dépend un ordre",
  },
  noPart: {
    en: "{player} {player|takes|take} no part in this phase. Remove these orders.",
    fr: "{player} ne {player|prend|prennent} pas part à cette phase. Retirez ces ordres.",
  },
});
