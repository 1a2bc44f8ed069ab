import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  battle: { en: "{attackers:player} against {defenders:player}", fr: "{attackers:player} contre {defenders:player}" },
  battleAt: {
    en: "{attackers:player} against {defenders:player} at {hex}",
    fr: "{attackers:player} contre {defenders:player} {hex:en}",
  },
  side: { en: "{player}", fr: "{player}" },
  winner: { en: "winner", fr: "vainqueur" },
  result: { en: "result", fr: "résultat" },
  forfeit: { en: "won by forfeit", fr: "victoire par forfait" },
});
