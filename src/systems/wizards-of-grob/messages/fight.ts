import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  killed: {
    en: "{victor} killed {victim} on {hex}, by {high} to {low} (strength {strong} against {weak}).",
    fr: "{victor} {victor|tue|tuent} {victim} {hex:en}, par {high} à {low} (puissance {strong} contre {weak}).",
  },
  killedUnrolled: { en: "{victor} killed {victim} on {hex}.", fr: "{victor} {victor|tue|tuent} {victim} {hex:en}." },
  wizardFalls: {
    en: "{victim} {victim|falls|fall} to {victor}",
    fr: "{victim} {victim|tombe|tombent} sous les coups {victor:de}",
  },
  animateFalls: {
    en: "{loser:player} {loser|loses|lose} {victim} to {winner:player}",
    fr: "{loser:player} {loser|perd|perdent} {victim} face {winner:player:à}",
  },
  theFight: { en: "the fight on {hex}", fr: "le combat {hex:en}" },
  noFight: { en: "{player} fought no such fight in this go", fr: "ce combat n'a pas lieu pendant le tour {player:de}" },
});
