import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  steps: { en: "{count|# step|# steps}", fr: "{count|# pas|# pas}" },
  toReach: { en: "{count|# step|# steps} for {piece}", fr: "{count|# pas|# pas} pour {piece}" },
  toCast: {
    en: "{flux} flux or more for a spell: {percent}% likely",
    fr: "{flux|# point|# points} de flux ou plus pour un sort : {percent} % de chances",
  },
  move: { en: "Move {piece} to {hex}", fr: "Déplacer {piece} {hex:en}" },
  attack: { en: "Send {piece} against {foe} on {hex}", fr: "Lancer {piece} contre {foe} {hex:en}" },
  cast: { en: "{kind} on {hex}", fr: "{kind} {hex:en}" },
  otherHex: { en: "its other hex", fr: "son autre hexagone" },
  name: { en: "its name", fr: "son nom" },
  destroy: { en: "Have {piece} destroy {land} on {hex}", fr: "Faire détruire {land} {hex:en} par {piece}" },
  flux: { en: "{flux} flux", fr: "{flux|# point|# points} de flux" },
});
