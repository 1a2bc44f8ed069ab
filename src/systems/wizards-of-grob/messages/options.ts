import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  move: { en: "Move {piece} to {hexes:or}", fr: "Déplacer {piece} en {hexes:or}" },
  attack: { en: "Send {piece} against {foe} on {hex}", fr: "Lancer {piece} contre {foe} {hex:en}" },
  cast: { en: "{kind}, {least} to {within} hexes away", fr: "{kind}, de {least} à {within} hexagones" },
  destroy: { en: "Have {piece} destroy {land} on {hex}", fr: "Faire détruire {land} {hex:en} par {piece}" },
  flux: { en: "{flux} flux", fr: "{flux|# point|# points} de flux" },
});
