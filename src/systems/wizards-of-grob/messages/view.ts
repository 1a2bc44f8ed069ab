import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  homeGlobe: {
    en: "Home globe of {player}: {flux} flux",
    fr: "Globe de départ {player:de} : {flux|# point|# points} de flux",
  },
  freeGlobe: { en: "Globe of {flux} flux, unclaimed", fr: "Globe de {flux|# point|# points} de flux, libre" },
  heldGlobe: {
    en: "Globe of {flux} flux, held by {player}",
    fr: "Globe de {flux|# point|# points} de flux, tenu par {player}",
  },
  contestedGlobe: {
    en: "Globe of {flux} flux, contested by {player}",
    fr: "Globe de {flux|# point|# points} de flux, disputé entre {player}",
  },
  piece: { en: "{piece}: move {move}, strength {strength}", fr: "{piece} : déplacement {move}, puissance {strength}" },
  territory: { en: "Territory of {player}", fr: "Territoire {player:de}" },
  contested: { en: "Contested ground", fr: "Territoire contesté" },
});
