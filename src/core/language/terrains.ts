import type { Language } from "./phrase.ts";

/** The name of each terrain that a board can show. `also` are other spellings that a map may use. */
export const TERRAIN_TERMS = {
  plains: { en: "plains", fr: "plaine", also: ["plain", "plaines"] },
  farmland: { en: "farmland", fr: "plaine agricole", also: ["plaines agricoles", "champs", "terres cultivées"] },
  forest: { en: "forest", fr: "forêt", also: ["forests", "forêts"] },
  marsh: { en: "marsh", fr: "marécage", also: ["marshes", "marécages", "marais"] },
  desert: { en: "desert", fr: "désert" },
  tundra: { en: "tundra", fr: "toundra" },
  mountain: { en: "mountain", fr: "montagne", also: ["mountains", "montagnes"] },
  sea: { en: "sea", fr: "mer" },
  hill: { en: "hill", fr: "colline", also: ["hills", "collines"] },
  valley: { en: "valley", fr: "vallée" },
  river: { en: "river", fr: "rivière" },
  fortress: { en: "fortress", fr: "forteresse" },
  village: { en: "village", fr: "village" },
  wasteland: { en: "wasteland", fr: "terres dévastées", also: ["terre dévastée", "no man's land", "désolation"] },
  ruins: { en: "ruins", fr: "ruines", also: ["ville en ruine"] },
  "defence-line": {
    en: "defence line",
    fr: "ligne défensive",
    also: ["lignes défensives", "defense line", "ligne de défense"],
  },
  fog: { en: "unexplored", fr: "inexploré" },
} as const;

export type Terrain = keyof typeof TERRAIN_TERMS;

const { fog, ...visible } = TERRAIN_TERMS;

/** For a campaign of the club's own, where any system's terrain will do. */
export const ANY_TERRAIN = { ...visible, unknown: { ...fog, also: ["unknown", "inconnu"] } };

/** As a campaign's map.yaml writes it. */
export const terrainIn = (terrain: string, language: Language): string =>
  language === "en" ? terrain : (TERRAIN_TERMS[terrain as Terrain]?.fr ?? "inconnu");
