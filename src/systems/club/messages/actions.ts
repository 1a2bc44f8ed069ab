import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  actions: { en: "the turn's actions", fr: "les actions du tour" },
  actionOf: { en: "“{name}” ({player})", fr: "« {name} » ({player})" },
  actionAt: { en: "{name}, at {hex}", fr: "{name}, {hex:en}" },
  afterBattle: { en: "{action}, after battle {number}", fr: "{action}, après la bataille {number}" },
  tooOften: {
    en: "“{name}” can be taken at most {most|once|# times} in a turn.",
    fr: "« {name} » est possible au plus {most|# fois|# fois} par tour.",
  },
  wrongResult: {
    en: "“{name}” follows only a win of this grade: {results:or}.",
    fr: "« {name} » ne suit qu'une victoire de ce degré : {results:or}.",
  },
  unmet: { en: "“{name}” can be taken only if {test}.", fr: "« {name} » n'est possible que si {test}." },
  notOwn: {
    en: "“{name}” needs a place that {player} {player|holds|hold}, and {hex} is not one.",
    fr: "« {name} » demande un lieu tenu par {player}, ce qui n'est pas le cas {hex:de}.",
  },
  notFree: {
    en: "“{name}” needs a free place, and {holders:player} {holders|holds|hold} {hex}.",
    fr: "« {name} » demande un lieu libre, et {holders:player} {holders|tient|tiennent} {hex}.",
  },
  notRival: {
    en: "“{name}” needs a rival's place, and {hex} is not one.",
    fr: "« {name} » demande un lieu tenu par un rival, ce qui n'est pas le cas {hex:de}.",
  },
  notTouching: {
    en: "“{name}” needs a place that touches one held by {player} or an ally, and {hex} does not.",
    fr: "« {name} » demande un lieu voisin d'un lieu tenu par {player} ou un allié, ce qui n'est pas le cas {hex:de}.",
  },
  tooDear: {
    en: "“{name}” costs {cost} in {figure}, and {player} can spend only {held}.",
    fr: "« {name} » coûte {cost} en {figure}, et {player} ne {player|peut|peuvent} en dépenser que {held}.",
  },
  onlyAfterBattle: {
    en: "“{name}” is taken only after a battle. Write it under that battle's `then`.",
    fr: "« {name} » ne se fait qu'après une bataille. Écrivez cette action sous le `ensuite` de la bataille.",
  },
  notAfterBattle: {
    en: "`then` takes only actions with `when: after-battle`. Write “{name}” under `actions`.",
    fr: "`ensuite` n'admet que les actions avec `quand: après-bataille`. Écrivez « {name} » sous `actions`.",
  },
  needsPlace: { en: "“{name}” needs a place. Write `{order}`.", fr: "« {name} » demande un lieu. Écrivez `{order}`." },
  needlessKey: {
    en: "“{name}” takes no `{key}`. Remove it.",
    fr: "« {name} » n'admet pas `{key}`. Retirez cette clé.",
  },
  sealed: {
    en: "{player} sent orders for {what}, which stay sealed until all are in.",
    fr: "{player} {player|a|ont} remis les ordres pour {what}, scellés tant qu'il en manque.",
  },
  yourOrders: { en: "Your orders: {orders}.", fr: "Vos ordres : {orders}." },
  priced: { en: "{name}: {cost}", fr: "{name} : {cost}" },
  cost: { en: "{cost} in {figure}", fr: "{cost} en {figure}" },
});
