import { TERRAIN_TERMS, type Term, UNDECIDED } from "../../../kit.ts";

type Terms = Record<string, Term>;

export const kinds = {
  faction: { en: "a faction", fr: "une faction" },
  obstacle: { en: "a kind of obstacle", fr: "un type d'obstacle" },
  side: { en: "a side", fr: "un camp" },
  feature: { en: "a terrain, a river or an installation", fr: "un terrain, un fleuve ou une installation" },
  landless: { en: "a place in the initiative", fr: "une place à l'initiative" },
  source: { en: "a source of reinforcements", fr: "une origine de renforts" },
} satisfies Terms;

const { plains, wasteland, forest, ruins, marsh, mountain } = TERRAIN_TERMS;
export const TERRAINS = {
  plains,
  wasteland,
  forest,
  ruins,
  "defence-line": TERRAIN_TERMS["defence-line"],
  marsh,
  mountain,
} satisfies Terms;

export const INSTALLATIONS = {
  spaceport: { en: "spaceport", fr: "spatioport" },
  "power-station": { en: "power station", fr: "station énergétique" },
  "shield-generator": {
    en: "shield generator",
    fr: "générateur de champ de force",
    also: ["générateur", "champ de force"],
  },
  manufactorum: { en: "manufactorum", fr: "manufactorum" },
  "command-bunker": { en: "command bunker", fr: "bunker de commandement", also: ["bunker"] },
  "base-camp": { en: "base camp", fr: "camp de base" },
} satisfies Terms;
export type Installation = keyof typeof INSTALLATIONS;

/** The installations that two armies compare before a battle. */
export const ASSETS = {
  "power-station": { en: "power stations", fr: "stations énergétiques" },
  manufactorum: { en: "manufactorums", fr: "manufactorums" },
  "command-bunker": { en: "command bunkers", fr: "bunkers de commandement" },
} satisfies Terms;
export type Asset = keyof typeof ASSETS;

/** All that a hex can have. */
export const FEATURES = {
  ...TERRAINS,
  river: { en: "river", fr: "fleuve", also: ["rivière"] },
  ...INSTALLATIONS,
} satisfies Terms;
export type Feature = keyof typeof FEATURES;

export const OBSTACLES = {
  light: { en: "light", fr: "légers" },
  heavy: { en: "heavy", fr: "lourds" },
} satisfies Terms;

export const FACTIONS = {
  "imperial-guard": { en: "Imperial Guard", fr: "Garde impériale" },
  "space-marines": { en: "Space Marines", fr: "Space Marines", also: ["space marine"] },
  "blood-angels": { en: "Blood Angels", fr: "Blood Angels" },
  "space-wolves": { en: "Space Wolves", fr: "Space Wolves" },
  necrons: { en: "Necrons", fr: "Nécrons" },
  "dark-eldar": { en: "Dark Eldar", fr: "Eldars noirs" },
  daemons: { en: "Daemons", fr: "Démons du Chaos", also: ["démons", "chaos daemons"] },
} satisfies Terms;

export const SIDES = {
  order: { en: "Order", fr: "Ordre", also: ["l'ordre", "forces de l'ordre"] },
  disorder: { en: "Disorder", fr: "Désordre", also: ["le désordre", "forces du désordre"] },
} satisfies Terms;
export type Side = keyof typeof SIDES;

export const FORCES = {
  order: { en: "the forces of order", fr: "les forces de l'ordre" },
  disorder: { en: "the forces of disorder", fr: "les forces du désordre" },
} satisfies Terms;

export const RESULTS = {
  moral: { en: "moral victory", fr: "victoire morale", also: ["morale"] },
  ...UNDECIDED,
} satisfies Terms;

export const LANDLESS = {
  last: { en: "goes last", fr: "joue en dernier", also: ["dernier"] },
  ties: { en: "ties with a roll of 1", fr: "à égalité avec un jet de 1", also: ["égalité"] },
} satisfies Terms;

export const SOURCES = {
  own: { en: "their own army", fr: "sa propre armée", also: ["own army", "propre armée"] },
  mercenaries: { en: "mercenaries", fr: "mercenaires" },
} satisfies Terms;

export const PHASES = {
  specials: { en: "Special hexes", fr: "Hexagones spéciaux" },
  initiative: { en: "Initiative", fr: "Initiative" },
  attacks: { en: "The attacks", fr: "Les attaques" },
  battles: { en: "The battles", fr: "Les batailles" },
  conquest: { en: "Conquest", fr: "Résultats de conquête" },
  apocalypse: { en: "The apocalypse", fr: "L'apocalypse" },
} satisfies Terms;
