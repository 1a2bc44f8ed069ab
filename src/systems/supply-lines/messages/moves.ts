import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  moves: { en: "the armies' moves", fr: "les déplacements" },
  engaged: {
    en: "{army} {army|awaits|await} a battle at {hex}, and cannot move, merge, or give or take units.",
    fr: "{army} {army|attend|attendent} une bataille {hex:en} : ni déplacement, ni fusion, ni transfert.",
  },
  halted: {
    en: "{army} can go no further this turn than {hex}: exploring, entering foreign land and meeting another player's army each end the movement.",
    fr: "{army} ne {army|peut|peuvent} pas dépasser {hex} ce tour-ci : explorer, entrer en terre étrangère ou rencontrer l'armée d'un autre joueur met fin au déplacement.",
  },
  exploresAlone: {
    en: "Exploring is an army's only movement of the turn, and this one has already moved ({army}).",
    fr: "Explorer est le seul déplacement d'une armée dans le tour, et celle-ci a déjà bougé ({army}).",
  },
  notTouching: {
    en: "{from} does not touch {to}. From {from}, an army can enter {near:or}.",
    fr: "{from} ne touche pas {to}. Depuis {from}, une armée peut entrer en {near:or}.",
  },
  weatherBound: { en: "The weather closes {hex} this turn.", fr: "Le mauvais temps ferme {hex} ce tour-ci." },
  crowded: {
    en: "{hex} holds armies of two other players, {player}, and cannot be entered.",
    fr: "{hex} abrite les armées de deux autres joueurs, {player} : on ne peut pas y entrer.",
  },
  alreadyExplored: {
    en: "{hex} is already explored. Enter it with `path`.",
    fr: "L'hexagone {hex} est déjà exploré. Entrez-y avec `chemin`.",
  },
  mapped: { en: "map.yaml already gives the terrain of {hex}", fr: "map.yaml donne déjà le terrain {hex:de}" },
  theTerrain: { en: "the terrain of {hex}", fr: "le terrain {hex:de}" },
  into: { en: "into {hex}", fr: "vers {hex}" },
  marched: {
    en: "{army} ({player}) marched from {from:hex} to {to:hex}.",
    fr: "{army} ({player}) {army|marche|marchent} {from:hex:de} {to:hex:à}.",
  },
  explored: {
    en: "{army} ({player}) explored {hex}, and found: {terrain}.",
    fr: "{army} ({player}) {army|explore|explorent} {hex}. Terrain découvert : {terrain}.",
  },
  exploredHeadline: {
    en: "{player} {player|discovers|discover} {hex}",
    fr: "{player} {player|découvre|découvrent} {hex}",
  },
  fight: {
    en: "{army} ({player}) stood ready to fight.",
    fr: "{army} ({player}) se {army|prépare|préparent} à combattre.",
  },
  share: {
    en: "{army} ({player}) offered to share ground in peace.",
    fr: "{army} ({player}) {army|accepte|acceptent} de cohabiter.",
  },
  met: {
    en: "{player} met {rival:player} at {hex}, and it came to battle.",
    fr: "{player} {player|rencontre|rencontrent} {rival:player} {hex:en} : il y aura bataille.",
  },
  shared: {
    en: "{player} and {rival:player} shared {hex} in peace.",
    fr: "{player} et {rival:player} cohabitent en paix {hex:en}.",
  },
  joinsFight: {
    en: "{army} ({player}) came up in time for the battle at {hex}.",
    fr: "{army} ({player}) {army|arrive|arrivent} {hex:en} à temps pour la bataille.",
  },
  mergeApart: {
    en: "Armies merge only in one hex, and these stand in {from} and {to}.",
    fr: "Des armées ne fusionnent que dans un même hexagone, et celles-ci sont en {from} et {to}.",
  },
  transferApart: {
    en: "Units pass only between armies in one hex or two that touch, and these stand in {from} and {to}.",
    fr: "Un transfert exige un même hexagone ou deux hexagones voisins, et ces armées sont en {from} et {to}.",
  },
  sameArmy: {
    en: "This names the same army twice. Name another.",
    fr: "La même armée figure deux fois ici. Désignez-en une autre.",
  },
  unitTwice: {
    en: "A unit is listed twice in this transfer. List each once.",
    fr: "Une unité figure deux fois dans ce transfert. Ne citez chacune qu'une fois.",
  },
  merged: {
    en: "{army} ({player}) merged into the army “{other}” at {hex}.",
    fr: "{army} ({player}) se {army|fond|fondent} dans l'armée « {other} » {hex:en}.",
  },
  transferred: {
    en: "{army} ({player}) handed troops to the army “{other}”.",
    fr: "{army} ({player}) {army|cède|cèdent} des troupes à l'armée « {other} ».",
  },
  unitsTransferred: {
    en: "{army} handed {units} to the army “{other}”.",
    fr: "{army} {army|cède|cèdent} des troupes à l'armée « {other} » : {units}.",
  },
});
