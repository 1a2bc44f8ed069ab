import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  battleAt: { en: "{sides} at {hex}", fr: "{sides} {hex:en}" },
  postponed: { en: "{battle} (postponed in turn {turn})", fr: "{battle} (bataille du tour {turn}, reportée)" },
  side: { en: "{player}", fr: "{player}" },
  attacker: { en: "attacker", fr: "attaquant" },
  stake: { en: "place at stake", fr: "lieu en jeu" },
  winner: { en: "winner", fr: "vainqueur" },
  result: { en: "result", fr: "résultat" },
  forfeit: { en: "won by forfeit", fr: "victoire par forfait" },
});
