import { TERRAIN_TERMS, type Term, type Wording } from "../../../kit.ts";

export const kinds = {
  army: { en: "an army", fr: "une armée" },
  unit: { en: "a unit", fr: "une unité" },
  type: { en: "a type of unit", fr: "un type d'unité" },
  stance: { en: "a stance", fr: "une attitude" },
  tenure: { en: "a kind of game master", fr: "un type de maître de jeu" },
  finding: { en: "something that a spy can learn", fr: "un renseignement d'espion" },
} satisfies Record<string, Wording>;

const { desert, mountain, valley, river, fortress, village } = TERRAIN_TERMS;
export const LANDS = { desert, mountain, valley, river, fortress, village };
export const TERRAINS = { ...LANDS, unknown: { en: "unknown", fr: "inconnu", also: ["inconnue", "?"] } };

/** A capital replaces its terrain. */
export const GROUNDS = { ...LANDS, capital: { en: "capital", fr: "capitale" } };
export type Ground = keyof typeof GROUNDS;

/** In the order of an army list. */
export const TYPES = {
  lord: { en: "lord", fr: "seigneur" },
  hero: { en: "hero", fr: "héros" },
  core: { en: "core", fr: "base", also: ["de base", "unité de base", "troupe de base", "troupes de base"] },
  special: { en: "special", fr: "spéciale", also: ["unité spéciale"] },
  rare: { en: "rare", fr: "rare", also: ["unité rare"] },
} satisfies Record<string, Term>;
export type UnitType = keyof typeof TYPES;

export const STANCES = {
  fight: { en: "fight", fr: "combattre", also: ["combat", "offensive"] },
  share: { en: "share", fr: "cohabiter", also: ["cohabitation", "partager"] },
} satisfies Record<string, Term>;
export type Stance = keyof typeof STANCES;

export const TENURES = {
  fixed: { en: "fixed", fr: "fixe" },
  rotating: { en: "rotating", fr: "tournant", also: ["à tour de rôle"] },
} satisfies Record<string, Term>;

export const FINDINGS = {
  nothing: { en: "nothing", fr: "rien" },
  characters: { en: "characters", fr: "personnages", also: ["têtes dirigeantes"] },
  composition: { en: "composition", fr: "composition" },
  everything: { en: "everything", fr: "tout" },
} satisfies Record<string, Term>;
export type Finding = keyof typeof FINDINGS;

export const PHASES = {
  income: { en: "Income", fr: "Ravitaillement" },
  order: { en: "The order of play", fr: "Ordre de jeu" },
  weather: { en: "Weather", fr: "Climat" },
  passage: { en: "Treaties", fr: "Droits de passage" },
  disband: { en: "Disbanding", fr: "Licenciements" },
  upkeep: { en: "Upkeep", fr: "Maintenance" },
  desertion: { en: "Desertion", fr: "Désertion" },
  provision: { en: "Provisioning", fr: "Approvisionnement" },
  troops: { en: "Troops", fr: "Troupes" },
  espionage: { en: "Espionage", fr: "Espionnage" },
  moves: { en: "Marches", fr: "Déplacements" },
  battles: { en: "Battles", fr: "Combats" },
} satisfies Record<string, Wording>;
