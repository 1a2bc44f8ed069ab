import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  needsTerrain: {
    en: "{hex} is `unknown`, but land that is owned or explored needs a terrain. Give it one in map.yaml.",
    fr: "Le terrain {hex:de} est `inconnu`, or un hexagone possédé ou exploré doit en avoir un. Indiquez-le dans map.yaml.",
  },
  unequal: {
    en: "All players start with equally many hexes, the capital included: {player} {player|has|have} {held}, and {first:player} {due}.",
    fr: "Tous les joueurs commencent avec autant d'hexagones, capitale comprise : {player} en {player|a|ont} {held}, et {first:player} {due}.",
  },
  unexplored: {
    en: "{hex} is unexplored. An army must `explore` it first.",
    fr: "L'hexagone {hex} est encore inexploré. Une armée doit d'abord l'explorer, avec `explorer`.",
  },
  staysExplored: {
    en: "{hex} has an owner, a capital or an army, and so stays explored.",
    fr: "{hex} a un propriétaire, une capitale ou une armée : l'hexagone reste exploré.",
  },
  notTheirHex: {
    en: "{hex} does not belong to {player}. Choose one of their hexes.",
    fr: "{hex} n'appartient pas {player:à}. Choisissez l'un de {player|ses|leurs} hexagones.",
  },
  occupied: { en: "{player} occupied {hex}.", fr: "{player} {player|occupe|occupent} {hex}." },
  taken: {
    en: "{player} took {hex} from {loser:player}.",
    fr: "{player} {player|prend|prennent} {hex} {loser:player:à}.",
  },
  conquestHeadline: {
    en: "{player} {player|takes|take} {hex} from {loser:player}",
    fr: "{player} {player|prend|prennent} {hex} {loser:player:à}",
  },
  capitalHeadline: {
    en: "A capital falls: {player} {player|takes|take} {hex}",
    fr: "Une capitale tombe : {player} {player|prend|prennent} {hex}",
  },
  lastCapital: {
    en: "{loser:player} had no capital left, and {player} seized the treasury.",
    fr: "{loser:player} {loser|n'a|n'ont} plus de capitale : le trésor passe {player:à}.",
  },
  plunder: {
    en: "{supply} supply and {crowns|# crown|# crowns} passed from {loser:player} to {player}.",
    fr: "Le butin pris {loser:player:à} par {player} s'élève à {supply|# point|# points} de ravitaillement et {crowns|# couronne|# couronnes}.",
  },
  inheritance: {
    en: "You inherited {supply} supply and {crowns|# crown|# crowns} from {player}.",
    fr: "Vous héritez {player:de} : {supply|# point|# points} de ravitaillement et {crowns|# couronne|# couronnes}.",
  },
  everyCapital: {
    en: "Every capital had fallen to one banner.",
    fr: "Une seule bannière flotte sur toutes les capitales.",
  },
  cutOff: { en: "{army}: supply line cut", fr: "{army} : ligne de ravitaillement coupée" },
  yields: { en: "{supply} supply a turn", fr: "{supply|# point|# points} de ravitaillement par tour" },
  shelters: { en: "no upkeep for armies here", fr: "aucune maintenance pour les armées présentes" },
});
