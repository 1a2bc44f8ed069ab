import { catalogue, type Wording } from "../../../kit.ts";

export const causes = {
  disaster: { en: "the disaster", fr: "le désastre" },
  sabotage: { en: "the saboteurs", fr: "les saboteurs" },
  agent: { en: "the double agent", fr: "l'agent double" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  theRollOff: { en: "the roll-off between level empires", fr: "le départage des empires à égalité" },
  rolledOff: {
    en: "Level empires rolled off. The larger first: {player:commas}.",
    fr: "Les empires à égalité se départagent aux dés. Du plus grand au plus petit : {player:commas}.",
  },
  ranked: {
    en: "From the smallest empire to the largest: {player:commas}.",
    fr: "Du plus petit empire au plus grand : {player:commas}.",
  },
  wrongOrder: {
    en: "The order runs from the smallest empire to the largest, by size, cities and castles: {order:commas}. Only those joined by = may change places.",
    fr: "L'ordre va du plus petit empire au plus grand, selon la taille, les cités puis les châteaux : {order:commas}. Seuls ceux que relie un = peuvent être intervertis.",
  },
  orderGiven: { en: "`order` already gives the playing order", fr: "`ordre` donne déjà l'ordre de jeu" },
  notLevel: {
    en: "no other empire is level with this one in size, cities and castles",
    fr: "aucun autre empire n'est à égalité avec celui-ci en taille, cités et châteaux",
  },
  picked: { en: "{player} chose {name}.", fr: "{player} {player|choisit|choisissent} l'événement {name}." },
  pickedAgainst: {
    en: "{player} chose {name}, against {target:player}.",
    fr: "{player} {player|choisit|choisissent} l'événement {name}, contre {target:player}.",
  },
  strayKey: {
    en: "{name} takes no `{key}`. Remove it, or change the event.",
    fr: "L'événement {name} ne prend pas de `{key}`. Retirez-le, ou changez d'événement.",
  },
  notARival: {
    en: "This must be another player who still holds land, so not {player}.",
    fr: "Il faut ici un autre joueur qui tient encore des terres, donc pas {player}.",
  },
  described: { en: "{name}: {text}", fr: "{name} : {text}" },
  eventPaid: {
    en: "{name} brought {player} {gold} gold.",
    fr: "{name} rapporte {gold|# pièce|# pièces} d'or {player:à}.",
  },
  foolsGold: {
    en: "The mines and ports of {player} will pay nothing this turn.",
    fr: "Les mines et les ports {player:de} ne rapporteront rien ce tour-ci.",
  },
  notFree: {
    en: "A Building Boom gives a castle or a mine for nothing, or makes a castle a city; anything else is bought in the conquest.",
    fr: "L'événement Construction offre un château ou une mine, ou fait d'un château une cité ; le reste s'achète pendant la conquête.",
  },
  builtFree: {
    en: "{player} raised {building} at {hex}, at no cost.",
    fr: "{player} {player|élève|élèvent} sans frais {building} {hex:en}.",
  },
  noWorksThere: {
    en: "the target has no castle, city or mine there",
    fr: "la cible n'a là ni château, ni cité, ni mine",
  },
  diplomacy: {
    en: "{target:player} may not challenge {player} this turn.",
    fr: "{target:player} ne {target|pourra|pourront} pas défier {player} ce tour-ci.",
  },
  nothingToSabotage: {
    en: "Sabotage strikes an opponent's mine, castle or city, and {hex} has none. Choose another hex.",
    fr: "Le sabotage frappe une mine, un château ou une cité adverse, et {hex} n'en a pas. Choisissez un autre hexagone.",
  },
  agentCaught: {
    en: "The agent of {player} failed to sway {target:player}.",
    fr: "L'agent {player:de} ne parvient pas à influencer {target:player}.",
  },
  agentSteers: {
    en: "The agent of {player} had the ear of {target:player}, who may challenge only {victim:player}.",
    fr: "L'agent {player:de} a l'oreille {target:player:de}, qui ne {target|pourra|pourront} défier que {victim:player}.",
  },
  whomToChallenge: { en: "whom {target:player} must challenge", fr: "le défi imposé {target:player:à}" },
  eventCost: { en: "{name} cost {player} {gold} gold.", fr: "{name} coûte {gold|# pièce|# pièces} d'or {player:à}." },
});
