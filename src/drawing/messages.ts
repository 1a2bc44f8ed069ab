import type { AreaKind, Icon, PathKind, Terrain } from "../core/chronicle/vocabulary.ts";
import { catalogue, type Language, type Wording } from "../core/language/phrase.ts";
import { label } from "../core/language/say.ts";
import { TERRAIN_TERMS } from "../core/language/terrains.ts";

export const says = catalogue({
  setup: { en: "the setup", fr: "mise en place" },
  turn: { en: "turn {turn}", fr: "tour {turn}" },
  changed: { en: "changed this turn", fr: "changement du tour" },
  shares: { en: "shares of control", fr: "parts de contrôle" },
  road: { en: "road", fr: "route" },
  lane: { en: "lane", fr: "couloir" },
  ridge: { en: "border with no crossing", fr: "frontière infranchissable" },
  failed: { en: "{what}, failed", fr: "{what} (échec)" },
});

export const TERRAIN_NAMES: Record<Terrain, Wording> = TERRAIN_TERMS;

export const ICON_NAMES: Record<Icon, Wording> = {
  capital: { en: "capital", fr: "capitale" },
  castle: { en: "castle", fr: "château" },
  city: { en: "city", fr: "cité" },
  mine: { en: "mine", fr: "mine" },
  brewery: { en: "brewery", fr: "brasserie" },
  tower: { en: "tower", fr: "tour" },
  idol: { en: "idol", fr: "idole" },
  landmark: { en: "landmark", fr: "monument" },
  spaceport: { en: "spaceport", fr: "spatioport" },
  "power-station": { en: "power station", fr: "centrale" },
  "shield-generator": { en: "shield generator", fr: "générateur de bouclier" },
  factory: { en: "factory", fr: "usine" },
  bunker: { en: "bunker", fr: "bastion" },
  camp: { en: "camp", fr: "camp" },
  relic: { en: "relic", fr: "relique" },
  globe: { en: "globe", fr: "globe" },
  "home-globe": { en: "home globe", fr: "globe d'origine" },
  army: { en: "army", fr: "armée" },
  wizard: { en: "wizard", fr: "sorcier" },
  imp: { en: "imp", fr: "diablotin" },
  beast: { en: "beast", fr: "bête" },
  giant: { en: "giant", fr: "géant" },
  golem: { en: "golem", fr: "golem" },
  serpent: { en: "serpent", fr: "serpent" },
  flyer: { en: "flyer", fr: "créature volante" },
  spirit: { en: "spirit", fr: "esprit" },
  battle: { en: "battle", fr: "bataille" },
  ruin: { en: "ruin", fr: "ruine" },
  vortex: { en: "vortex", fr: "vortex" },
  "broken-walls": { en: "broken walls", fr: "murailles abattues" },
  tornado: { en: "hurricane", fr: "ouragan" },
  dragon: { en: "dragon", fr: "dragon" },
  pirates: { en: "pirates", fr: "pirates" },
  revolt: { en: "revolt", fr: "révolte" },
  spell: { en: "spell", fr: "sort" },
  fizzle: { en: "fizzled spell", fr: "sort raté" },
  slain: { en: "slain", fr: "mort au combat" },
  captured: { en: "captured", fr: "capture" },
  repulsed: { en: "repulsed", fr: "assaut repoussé" },
  treaty: { en: "treaty", fr: "traité" },
};

export const PATH_NAMES: Record<PathKind, Wording> = {
  march: { en: "move", fr: "déplacement" },
  retreat: { en: "retreat", fr: "retraite" },
  attack: { en: "attack", fr: "attaque" },
  spell: { en: "spell", fr: "sort" },
  voyage: { en: "sea crossing", fr: "traversée" },
  storm: { en: "track of the storm", fr: "passage de la tempête" },
  flight: { en: "flight", fr: "vol" },
  supply: { en: "supply line", fr: "ligne de ravitaillement" },
  treaty: { en: "treaty", fr: "traité" },
};

export const AREA_NAMES: Record<AreaKind, Wording> = {
  territory: { en: "territory", fr: "territoire" },
  contested: { en: "contested ground", fr: "terrain contesté" },
  claimed: { en: "claimed land", fr: "terre revendiquée" },
  shield: { en: "shield cover", fr: "zone sous bouclier" },
  mists: { en: "mists", fr: "brumes" },
  "cut-off": { en: "cut-off land", fr: "terre isolée" },
  dry: { en: "dry river", fr: "rivière à sec" },
  flooded: { en: "flood", fr: "crue" },
  blocked: { en: "way barred", fr: "passage bloqué" },
  eased: { en: "easy going", fr: "passage facilité" },
};

export const turnName = (turn: number, language: Language): string =>
  label(turn === 0 ? says.setup() : says.turn({ turn }), { language });
