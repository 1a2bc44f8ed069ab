/** All that a board can show. Sealed campaigns store these words, so none is ever removed or renamed. */

export const LOOKS = ["parchment", "tactical", "night"] as const;
export type Look = (typeof LOOKS)[number];

/** `fog` is land whose terrain the audience does not know. */
// biome-ignore format: a list of words reads best as prose
export const TERRAINS = [
  "plains", "farmland", "forest", "marsh", "desert", "tundra", "mountain", "sea", "hill", "valley", "river",
  "fortress", "village", "wasteland", "ruins", "defence-line", "fog",
] as const;
export type Terrain = (typeof TERRAINS)[number];

/** What is built on a hex. `landmark` is a club's own building. */
// biome-ignore format: a list of words reads best as prose
export const BUILDING_ICONS = [
  "capital", "castle", "city", "mine", "brewery", "tower", "idol", "landmark", "spaceport", "power-station",
  "shield-generator", "factory", "bunker", "camp", "relic", "globe", "home-globe",
] as const;

/** What stands on a hex and belongs to a player. */
// biome-ignore format: a list of words reads best as prose
export const PIECE_ICONS = ["army", "wizard", "imp", "beast", "giant", "golem", "serpent", "flyer", "spirit"] as const;

/** What befell a hex. */
// biome-ignore format: a list of words reads best as prose
export const EFFECT_ICONS = [
  "battle", "ruin", "vortex", "broken-walls", "tornado", "dragon", "pirates", "revolt", "spell", "fizzle", "slain",
  "captured", "repulsed", "treaty",
] as const;

export const ICONS = [...BUILDING_ICONS, ...PIECE_ICONS, ...EFFECT_ICONS] as const;
export type Icon = (typeof ICONS)[number];

export const PATH_KINDS = [
  "march",
  "retreat",
  "attack",
  "spell",
  "voyage",
  "storm",
  "flight",
  "supply",
  "treaty",
] as const;
export type PathKind = (typeof PATH_KINDS)[number];

/** A `territory` is the polygon through the centres of its hexes; every other kind covers whole hexes. */
// biome-ignore format: a list of words reads best as prose
export const AREA_KINDS = [
  "territory", "contested", "claimed", "shield", "mists", "cut-off", "dry", "flooded", "blocked", "eased",
] as const;
export type AreaKind = (typeof AREA_KINDS)[number];

// biome-ignore format: a list of words reads best as prose
export const EMBLEMS = [
  "lion", "eagle", "wolf", "skull", "tree", "hammer", "dragon", "sun", "moon", "star", "crown", "tower", "sword",
  "axe", "rose", "stag", "boar", "rat", "raven", "serpent", "spider", "bat", "anchor", "flame", "eye", "fist",
  "gear", "lightning", "chalice", "horse", "bear", "kraken",
] as const;
export type Emblem = (typeof EMBLEMS)[number];

/** The ways in which a table departs from the rules, each published as such. */
export const DEPARTURES = ["ruling", "allowed", "waived", "absent", "note", "house-rule"] as const;
export type Departure = (typeof DEPARTURES)[number];
