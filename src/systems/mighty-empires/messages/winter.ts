import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  theWinter: { en: "the winter of {player}", fr: "l'hiver {player:de}" },
  rolled: { en: "Winter came to {player}: {name}.", fr: "L'hiver {player:de} : {name}." },
  notForThis: {
    en: "this winter's event, {name}, calls for no such roll",
    fr: "l'événement de cet hiver, {name}, ne demande pas ce jet",
  },
  strayKey: {
    en: "`{key}` is ignored: this winter's event is {name}.",
    fr: "`{key}` est ignoré : l'événement de cet hiver est {name}.",
  },
  landless: {
    en: "{player} {player|holds|hold} no hex by then",
    fr: "{player} ne {player|tient|tiennent} alors plus aucun hexagone",
  },
  "peasant-revolt": {
    en: "The peasants of {player} refused to pay: this winter's taxes are halved.",
    fr: "Les paysans {player:de} refusent l'impôt : les taxes de cet hiver sont divisées par deux.",
  },
  incomeHalved: {
    en: "The revolt also cost {player} {gold} of the {income} gold gained this year.",
    fr: "La jacquerie coûte aussi {player:à} {gold|# pièce|# pièces} d'or sur les {income} gagnées cette année.",
  },
  "rich-trade": {
    en: "The merchants of {player} prospered: each city pays {gold} more in tax.",
    fr: "Les marchands {player:de} font fortune : chaque cité paie {gold} pièces d'or de plus.",
  },
  whichRebels: {
    en: "the castle or city, other than the capital, that {player} {player|loses|lose}",
    fr: "le château ou la cité, hors capitale, que {player|perd|perdent} {player}",
  },
  noRebels: {
    en: "{player} had no castle or city to lose.",
    fr: "{player} {player|n'a|n'ont} ni château ni cité à perdre.",
  },
  oneHeir: {
    en: "In a rebellion, `to` is one player: the rival who gains the hex.",
    fr: "Pour une rébellion, `à` désigne un seul joueur : le rival qui reçoit l'hexagone.",
  },
  heirsByHex: {
    en: "In a revolution, `to` gives a player under each hex that changes hands, as in `effect`.",
    fr: "Pour une révolution, `à` donne un joueur sous chaque hexagone qui change de mains, comme dans `effet`.",
  },
  noDefection: {
    en: "This is ignored: the revolution does not take {hex}.",
    fr: "Ceci est ignoré : la révolution n'emporte pas {hex}.",
  },
  whoGains: { en: "the rival who gains {hex}", fr: "le rival qui reçoit {hex}" },
  defected: {
    en: "{settlement} rose against {from:player} and went over to {to:player}.",
    fr: "{settlement} se soulève contre {from:player} et se rallie {to:player:à}.",
  },
  defectionHeadline: { en: "{hex} goes over to {to:player}", fr: "{hex} se rallie {to:player:à}" },
  plague: {
    en: "Plague struck {player}: next turn's armies are {points} points smaller.",
    fr: "La peste frappe {player} : les armées du prochain tour perdent {points} points.",
  },
  deathless: {
    en: "It struck {player}, and nobody was alive to notice.",
    fr: "Le fléau frappe les terres {player:de}, où nul n'est assez vivant pour s'en apercevoir.",
  },
  theRaiders: { en: "the raiders at {hex}", fr: "les pillards {hex:de}" },
  notOnTheBorder: {
    en: "it is not one of this player's hexes that touch another player's",
    fr: "ce n'est pas un hexagone de ce joueur voisin de celui d'un autre",
  },
  raided: {
    en: "Raiders stripped {hex}, which will pay {player} no tax.",
    fr: "Des pillards ravagent {hex} : {player} n'y {player|lèvera|lèveront} aucune taxe.",
  },
  notRaided: { en: "The borders of {player} held.", fr: "Les frontières {player:de} tiennent bon." },
  harvest: {
    en: "The harvest of {hexes|# hex|# hexes} brought {player} {gold} gold.",
    fr: "La récolte {hexes|d'un hexagone|de # hexagones} rapporte {gold|# pièce|# pièces} d'or {player:à}.",
  },
  theTribute: { en: "the tribute to {player}", fr: "le tribut versé {player:à}" },
  tribute: {
    en: "{player} received {gold} gold in tribute.",
    fr: "{player} {player|reçoit|reçoivent} un tribut de {gold|# pièce|# pièces} d'or.",
  },
  halves: {
    en: "Famine struck {player}: this winter's taxes are halved.",
    fr: "La famine frappe {player} : les taxes de cet hiver sont divisées par deux.",
  },
  "no-taxes": {
    en: "Famine struck {player}: there are no taxes this winter.",
    fr: "La famine frappe {player} : pas de taxes cet hiver.",
  },
  famineHeadline: { en: "Famine in the lands of {player}", fr: "Famine sur les terres {player:de}" },
  revolution: {
    en: "Revolution stirred in the border towns of {player}.",
    fr: "La révolution gronde aux frontières {player:de}.",
  },
  theRevolution: { en: "the revolution in {settlement}", fr: "la révolution dans {settlement}" },
  notRestless: {
    en: "it is not a castle or city of {player} that touches a rival's hex",
    fr: "ce n'est pas un château ou une cité {player:de} au contact d'un rival",
  },
  loyal: { en: "{settlement} stayed loyal.", fr: "{settlement} reste fidèle." },
  dragonsSpent: { en: "The dragons had already flown this winter.", fr: "Les dragons sont déjà sortis cet hiver." },
  noLair: { en: "No dragon sleeps in a land without mountains.", fr: "Nul dragon ne dort dans un pays sans montagne." },
  theDragons: { en: "the number of dragons", fr: "le nombre de dragons" },
  theLair: { en: "the dragons' lair", fr: "l'antre des dragons" },
  theLanding: {
    en: "where dragon {number} of {dragons} lands",
    fr: "l'hexagone où se pose le dragon {number} sur {dragons}",
  },
  tooManyLandings: {
    en: "There are {dragons} dragons, but `land` lists {given} hexes. List one for each dragon.",
    fr: "Il y a {dragons} dragons, mais `atterrissages` donne {given} hexagones. Indiquez-en un par dragon.",
  },
  dragons: {
    en: "{count|# dragon|# dragons} left {lair:hex} and came down on {hex}, which will pay no tax.",
    fr: "{count|# dragon quitte|# dragons quittent} {lair:hex} pour s'abattre sur {hex}, où aucune taxe ne sera levée.",
  },
  dragonsHeadline: { en: "Dragons wake in {hex}", fr: "Les dragons {hex:de} se réveillent" },
  dragonFire: { en: "dragon fire", fr: "le feu des dragons" },
  nothingToBurn: { en: "no dragon landed on a settlement there", fr: "aucun dragon ne s'est posé là sur une colonie" },
});
