import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  tooMany: { en: "There can be at most {most} of these.", fr: "Il ne peut y en avoir plus de {most}." },
  takenName: {
    en: "`{name}` already has a meaning in the rules. Choose another id.",
    fr: "`{name}` a déjà un sens dans les règles. Choisissez un autre identifiant.",
  },
  crossedLimits: {
    en: "This figure's `max`, {max}, is below its `min`, {min}.",
    fr: "Le `max` de ce compteur, {max}, est inférieur à son `min`, {min}.",
  },
  workedOut: {
    en: "`{name}` is worked out by its formula, so nothing can change it. Change what it is worked out from.",
    fr: "`{name}` se calcule par sa formule : rien ne peut le modifier. Modifiez ce dont il dépend.",
  },
  cycle: { en: "`{name}` depends on itself: {way}.", fr: "`{name}` dépend de lui-même : {way}." },
  ownedByPerPlace: {
    en: "`owned-by` needs a figure that is kept `per: place`, and `{name}` is not.",
    fr: "`possession-selon` demande un compteur tenu `par: lieu`, ce que `{name}` n'est pas.",
  },
  noPlace: {
    en: "`{key}` changes a place, and this rule is about none. Give an action a `target`, or a turn's rule `who: holders`.",
    fr: "`{key}` modifie un lieu, et cette règle n'en a pas. Donnez `cible` à une action, ou `qui: détenteurs` à une règle de fin de tour.",
  },
  takeAndRelease: {
    en: "A rule cannot both `take` a place and `release` it.",
    fr: "Une règle ne peut pas à la fois prendre un lieu (`prendre`) et le libérer (`libérer`).",
  },
  noLadder: {
    en: "`climb` needs a `ladder` among the house rules.",
    fr: "`monter` demande une échelle (`échelle`) dans les règles maison.",
  },
  notDice: { en: "`roll` takes dice, such as `2D6` or `D66`.", fr: "`jet` attend des dés, comme `2D6` ou `D66`." },
  tableWithoutDice: {
    en: "A `table` needs dice. Add `roll`, such as `roll: 1D6`.",
    fr: "Une `table` demande des dés. Ajoutez `jet`, par exemple `jet: 1D6`.",
  },
  notARow: {
    en: "`{text}` is not a row of a table. Write a total like `4`, a range like `1-4`, or `7+`.",
    fr: "`{text}` n'est pas une ligne de table. Écrivez un total comme `4`, une plage comme `1-4`, ou `7+`.",
  },
  rowsOverlap: {
    en: "The rows `{other}` and `{row}` share a total. Give each total one row at most.",
    fr: "Les lignes `{other}` et `{row}` ont un total en commun. Chaque total a au plus une ligne.",
  },
  diceNeedName: {
    en: "A rule with dice needs a `name`, under which its rolls are written.",
    fr: "Une règle avec des dés demande un `nom`, sous lequel s'écrivent ses jets.",
  },
  sameName: {
    en: "Two rules with dice are called “{name}”, so their rolls could not be told apart. Rename one.",
    fr: "Deux règles avec des dés s'appellent « {name} » : on confondrait leurs jets. Renommez-en une.",
  },
  ofWithoutHolders: {
    en: "`of` narrows the places of `who: holders`, and has no meaning without it.",
    fr: "`parmi` restreint les lieux de `qui: détenteurs`, et n'a pas de sens sans lui.",
  },
  resultWithoutBattle: {
    en: "`result` has a meaning only in an action with `when: after-battle`.",
    fr: "`résultat` n'a de sens que dans une action avec `quand: après-bataille`.",
  },
  rulingNeedsPlace: {
    en: "`{name}` is kept place by place. Add `place` beside `player`.",
    fr: "`{name}` est tenu lieu par lieu. Ajoutez `lieu` à côté de `joueur`.",
  },
  needlessPlace: {
    en: "`{name}` is not kept place by place. Remove `place` from this ruling.",
    fr: "`{name}` n'est pas tenu lieu par lieu. Retirez `lieu` de cet arbitrage.",
  },
  ownerFollows: {
    en: "This does nothing: owners follow `{name}`. Change that figure, with `place` beside `player`.",
    fr: "Sans effet : les propriétaires découlent de `{name}`. Modifiez ce compteur, avec `lieu` à côté de `joueur`.",
  },
  figureAt: { en: "{name} at {hex}", fr: "{name} {hex:en}" },
});
