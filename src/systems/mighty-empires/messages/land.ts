import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  settlement: { en: "{building} at {hex}", fr: "{building} {hex:de}" },
  peril: { en: "{cause} against {settlement}", fr: "{cause} contre {settlement}" },
  destroyed: { en: "{settlement} fell to {cause}.", fr: "{settlement} ne résiste pas {cause:à}." },
  spared: { en: "{settlement} withstood {cause}.", fr: "{settlement} résiste {cause:à}." },
  cityFalls: { en: "The city at {hex} lies in ruins", fr: "La cité {hex:de} est en ruine" },
  tooPoor: {
    en: "{what} costs {cost} gold. {player} {player|has|have} {gold}.",
    fr: "{what} coûte {cost|# pièce|# pièces} d'or. {player} en {player|a|ont} {gold}.",
  },
  cutOff: { en: "Cut off from its capital", fr: "Isolé de sa capitale" },
  ruinedWalls: { en: "Ruined walls", fr: "Murailles effondrées" },
  ruinedCapital: { en: "Capital without a city", fr: "Capitale sans cité" },
  revenue: { en: "{dice} gold in revenue", fr: "{dice} pièces d'or de revenu" },
  taxes: { en: "{dice} gold in taxes", fr: "{dice} pièces d'or de taxes" },
  noYield: { en: "nothing while {because}", fr: "rien tant que {because}" },
  yields: { en: "{parts}", fr: "{parts}" },
  wonBySize: { en: "An empire had grown to size {size}.", fr: "Un empire a atteint la taille {size}." },
  wonByConquest: { en: "A rival's last hex had fallen.", fr: "Le dernier hexagone d'un rival est tombé." },
});
