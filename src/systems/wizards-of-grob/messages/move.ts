import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  moved: { en: "{piece} moved from {from:hex} to {hex}.", fr: "{piece} {piece|va|vont} {from:hex:de} {hex:à}." },
  charged: {
    en: "{piece} set out from {from:hex} and fell upon {foe} at {hex}.",
    fr: "{piece} {piece|quitte|quittent} {from:hex} et {piece|fond|fondent} sur {foe} {hex:en}.",
  },
  offTheBoard: {
    en: "{piece} was killed earlier this turn, and can do nothing. Remove this order.",
    fr: "{piece} a péri plus tôt dans ce tour, et ne peut rien faire. Retirez cet ordre.",
  },
  notTheirs: {
    en: "{piece} takes no orders from {player}: players command only their own pieces.",
    fr: "{piece} n'obéit pas {player:à} : chacun ne commande que ses propres pions.",
  },
  movedTwice: {
    en: "{piece} has already moved: a piece moves once a turn.",
    fr: "{piece} a déjà bougé : un pion se déplace une fois par tour.",
  },
  tooFar: {
    en: "{piece} moves at most {most|# hex|# hexes}, and this path has {length}.",
    fr: "{piece} se déplace d'au plus {most|# hexagone|# hexagones}, et ce chemin en compte {length}.",
  },
  alreadyThere: {
    en: "The piece is already on {hex}: a path lists only the hexes entered.",
    fr: "Le pion est déjà {hex:en} : un chemin ne cite que les hexagones où il entre.",
  },
  jumps: {
    en: "A piece moves from hex to touching hex. {from:hex} touches {near}, but not {hex}.",
    fr: "Un pion va d'un hexagone à son voisin. {from:hex} touche {near}, mais pas {hex}.",
  },
  stopped: {
    en: "The move ends on {hex}, where {foe} stands: no piece goes on past another player's.",
    fr: "Le déplacement s'arrête {hex:en}, où se tient {foe} : on ne dépasse pas le pion d'un autre joueur.",
  },
  crowded: {
    en: "{friend} stands on {hex}: a piece may pass through its own side's, but not stop there.",
    fr: "{friend} se tient {hex:en} : un pion peut traverser ceux de son camp, mais pas s'arrêter sur leur hexagone.",
  },
  barred: {
    en: "{piece} may not enter {land}, and there is one on {hex}.",
    fr: "{piece} ne peut pas entrer dans {land}, or c'est ce que porte {hex}.",
  },
  homeGlobe: {
    en: "{hex} is the home globe of {player}, which no piece but that wizard may enter.",
    fr: "{hex} est le globe de départ {player:de} : aucun autre pion que ce sorcier ne peut y entrer.",
  },
});
