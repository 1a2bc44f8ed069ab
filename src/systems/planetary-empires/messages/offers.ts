import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  cost: { en: "after beating {loser:player}, {prospect}", fr: "après une victoire sur {loser:player}, {prospect}" },
  attack: { en: "Attack {target:player} at {hex}", fr: "Attaquer {target:player} {hex:en}" },
  toAttack: { en: "Attack", fr: "Attaquer" },
  toCapture: { en: "Capture", fr: "Conquérir" },
  pass: { en: "Attack nobody", fr: "N'attaquer personne" },
  toReinforce: { en: "Take reinforcements", fr: "Prendre des renforts" },
  own: { en: "Bring more troops of one's own to {hex}", fr: "Amener davantage de ses propres troupes {hex:en}" },
  mercenaries: { en: "Hire mercenaries for {hex}", fr: "Engager des mercenaires {hex:en}" },
  borrow: { en: "Borrow troops from {player} for {hex}", fr: "Emprunter des troupes {player:à} {hex:en}" },
  points: { en: "points", fr: "points" },
  toTrain: { en: "Give a unit a skill", fr: "Donner une compétence à une unité" },
  unit: { en: "unit", fr: "unité" },
  skill: { en: "skill", fr: "compétence" },
  capture: { en: "Try to capture {hex}", fr: "Tenter de conquérir {hex}" },
});
