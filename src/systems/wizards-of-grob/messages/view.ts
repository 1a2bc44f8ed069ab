import { catalogue } from "../../../language/phrase.ts";

export const says = catalogue({
  homeGlobe: { en: "Home globe of {player}: {flux} flux", fr: "Globe de départ {player:de} : {flux} de flux" },
  freeGlobe: { en: "Globe of {flux} flux, unclaimed", fr: "Globe de {flux} de flux, libre" },
  heldGlobe: { en: "Globe of {flux} flux, held by {player}", fr: "Globe de {flux} de flux, tenu par {player}" },
  contestedGlobe: {
    en: "Globe of {flux} flux, contested by {player}",
    fr: "Globe de {flux} de flux, disputé entre {player}",
  },
  piece: { en: "{piece}: move {move}, strength {strength}", fr: "{piece} : déplacement {move}, puissance {strength}" },
  territory: { en: "Territory of {player}", fr: "Territoire {player:de}" },
  contested: { en: "Contested ground", fr: "Territoire contesté" },
  move: { en: "Move {piece} to {hexes:or}", fr: "Déplacer {piece} en {hexes:or}" },
  attack: { en: "Send {piece} against {foe} on {hex}", fr: "Lancer {piece} contre {foe} en {hex}" },
  cast: { en: "{kind}, {least} to {within} hexes away", fr: "{kind}, de {least} à {within} hexagones" },
  destroy: { en: "Have {piece} destroy {land} on {hex}", fr: "Faire détruire {land} en {hex} par {piece}" },
  flux: { en: "{flux} flux", fr: "{flux} de flux" },
});
