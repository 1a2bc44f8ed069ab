import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  result: { en: "result", fr: "résultat" },
  side: { en: "{player}", fr: "{player}" },
  score: { en: "victory points", fr: "points de victoire" },
  general: { en: "generals captured", fr: "généraux capturés" },
  standards: { en: "standards captured", fr: "étendards capturés" },
  "battle-standard": { en: "battle standards captured", fr: "grandes bannières capturées" },
  kills: { en: "characters or monsters killed", fr: "personnages ou monstres tués" },
  duels: { en: "duels won", fr: "défis gagnés" },
  irresistible: { en: "spells cast with irresistible force", fr: "sorts lancés avec un pouvoir irrésistible" },
  "failed-casts": { en: "failed casts", fr: "sorts ratés" },
  unscathed: { en: "unscathed", fr: "indemne" },
  "fled-charge": { en: "fled a charge", fr: "a fui devant une charge" },
  "fled-table": { en: "fled the table", fr: "a fui hors de la table" },
  killed: { en: "removed as a casualty", fr: "hors de combat" },
});
