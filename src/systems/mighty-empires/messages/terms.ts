import { TERRAIN_TERMS, type Term, UNDECIDED, type Wording } from "../../../kit.ts";

const { plains, farmland, forest, marsh, desert, tundra, mountain, sea } = TERRAIN_TERMS;
export const TERRAINS = { plains, farmland, forest, marsh, desert, tundra, mountain, sea };

export const kinds = {
  event: { en: "an event", fr: "un événement" },
  race: { en: "a race", fr: "une race" },
  spell: { en: "a spell", fr: "un sort" },
  winterEvent: { en: "a winter event", fr: "un événement d'hiver" },
  famine: { en: "a rule for famine", fr: "une règle de famine" },
  advance: { en: "an advance", fr: "un avancement" },
  character: { en: "a character", fr: "un personnage" },
  characteristic: { en: "a characteristic", fr: "une caractéristique" },
  trait: { en: "a trait", fr: "un trait" },
  ability: { en: "an ability", fr: "une capacité légendaire" },
} satisfies Record<string, Wording>;

export const SEASONS = {
  spring: { en: "Spring", fr: "Printemps" },
  summer: { en: "Summer", fr: "Été" },
  autumn: { en: "Autumn", fr: "Automne" },
  winter: { en: "Winter", fr: "Hiver" },
} satisfies Record<string, Wording>;

/** Each phase’s title and, where players give orders in it, what those are for. */
export const PHASES = {
  ties: { en: "The order of empires", fr: "L'ordre des empires" },
  spring: {
    en: "Spells of the spring equinox",
    fr: "Sorts de l'équinoxe de printemps",
    what: { en: "the spring spell", fr: "le sort de printemps" },
  },
  events: { en: "Events", fr: "Événements", what: { en: "the event", fr: "l'événement" } },
  mines: { en: "Revenue", fr: "Revenus" },
  ports: { en: "Ports", fr: "Ports" },
  challenges: { en: "Challenges", fr: "Défis", what: { en: "the challenge", fr: "le défi" } },
  battles: { en: "Battles", fr: "Batailles" },
  conquest: { en: "Conquest", fr: "Conquête", what: { en: "the conquest", fr: "la conquête" } },
  autumn: {
    en: "Spells of the autumn equinox",
    fr: "Sorts de l'équinoxe d'automne",
    what: { en: "the autumn spell", fr: "le sort d'automne" },
  },
  "winter-battles": { en: "The winter war", fr: "La guerre d'hiver" },
  "winter-conquest": {
    en: "Winter conquest",
    fr: "Conquête d'hiver",
    what: { en: "the winter conquest", fr: "la conquête d'hiver" },
  },
  winter: { en: "Winter's fortunes", fr: "Les aléas de l'hiver" },
  taxes: { en: "Taxes", fr: "Taxes" },
  advances: { en: "Heroes advance", fr: "Avancement des héros" },
};

export const BUILDINGS = {
  castle: { en: "castle", fr: "château" },
  city: { en: "city", fr: "cité", also: ["ville"] },
  mine: { en: "mine", fr: "mine" },
  brewery: { en: "brewery", fr: "brasserie naine", also: ["brasserie", "dwarf brewery"] },
  "wizard-tower": { en: "wizard's tower", fr: "tour de sorcier" },
  "orc-idol": { en: "orc idol", fr: "idole orque" },
} satisfies Record<string, Term>;

export const A_BUILDING = {
  castle: { en: "a castle", fr: "un château" },
  city: { en: "a city", fr: "une cité" },
  mine: { en: "a mine", fr: "une mine" },
  brewery: { en: "a brewery", fr: "une brasserie" },
  "wizard-tower": { en: "a wizard's tower", fr: "une tour de sorcier" },
  "orc-idol": { en: "an orc idol", fr: "une idole orque" },
} satisfies Record<string, Wording>;

export const THE_BUILDING = {
  castle: { en: "the castle", fr: "le château" },
  city: { en: "the city", fr: "la cité" },
  mine: { en: "the mine", fr: "la mine" },
  brewery: { en: "the brewery", fr: "la brasserie" },
  "wizard-tower": { en: "the wizard's tower", fr: "la tour de sorcier" },
  "orc-idol": { en: "the orc idol", fr: "l'idole orque" },
} satisfies Record<string, Wording>;

export const EVENTS = {
  "fools-gold": { en: "Fool's Gold", fr: "Filon épuisé" },
  "building-boom": { en: "Building Boom", fr: "Construction", also: ["constructions"] },
  disaster: { en: "Disaster", fr: "Désastre" },
  "all-or-nothing": { en: "All or Nothing", fr: "Tout ou rien" },
  scouts: { en: "Scouts", fr: "Éclaireurs" },
  diplomacy: { en: "Diplomacy", fr: "Diplomatie" },
  "land-grab": { en: "Land Grab", fr: "Vol de territoire" },
  "elite-army": { en: "Elite Army", fr: "Armée d'élite" },
  assassins: { en: "Assassins", fr: "Assassins" },
  spy: { en: "Spy", fr: "Espion" },
  sabotage: { en: "Sabotage", fr: "Sabotage" },
  "double-agent": { en: "Double Agent", fr: "Agent double" },
} satisfies Record<string, Term>;

export const VICTORIES = {
  minor: {
    en: "minor victory",
    fr: "victoire mineure",
    also: ["mineure", "minor win", "marginal victory", "victoire marginale"],
  },
  major: {
    en: "major victory",
    fr: "victoire majeure",
    also: ["majeure", "major win", "solid victory", "solid", "victoire solide", "victoire nette"],
  },
  massacre: { en: "massacre", fr: "massacre" },
} satisfies Record<string, Term>;
export type Victory = keyof typeof VICTORIES;

export const RESULTS = { ...VICTORIES, ...UNDECIDED };

export const FAMINES = {
  halves: { en: "halves taxes", fr: "divise les taxes par deux" },
  "no-taxes": { en: "no taxes", fr: "aucune taxe" },
} satisfies Record<string, Term>;

export const SPELLS = {
  fails: { en: "Failure", fr: "Échec" },
  abundance: { en: "Abundance", fr: "Abondance" },
  "chaos-vortex": { en: "Chaos Vortex", fr: "Vortex chaotique" },
  earthquake: { en: "Earthquake", fr: "Tremblement de terre" },
  drought: { en: "Drought", fr: "Assèchement" },
  transmutation: { en: "Transmutation", fr: "Transmutation de l'or" },
  "bad-harvest": { en: "Bad Harvest", fr: "Mauvaises récoltes" },
  flood: { en: "Flood", fr: "Inondations" },
  hurricane: { en: "Hurricane", fr: "Ouragan" },
  mists: { en: "Mists", fr: "Brumes magiques" },
  tornado: { en: "Tornado", fr: "Tornade" },
} satisfies Record<string, Term>;
export type Spell = keyof typeof SPELLS;

export const WINTER_EVENTS = {
  dragons: { en: "Dragons", fr: "Rage draconique" },
  "peasant-revolt": { en: "Peasant Revolt", fr: "Jacquerie" },
  rebellion: { en: "Rebellion", fr: "Rébellion" },
  plague: { en: "Plague", fr: "Peste" },
  raiders: { en: "Raiders", fr: "Pillages" },
  "rich-trade": { en: "Rich Trade", fr: "Revenus importants" },
  "bumper-harvest": { en: "Bumper Harvest", fr: "Récolte abondante" },
  tribute: { en: "Tribute", fr: "Tribut" },
  famine: { en: "Famine", fr: "Famine" },
  revolution: { en: "Revolution", fr: "Révolution" },
} satisfies Record<string, Term>;
export type WinterEvent = keyof typeof WINTER_EVENTS;

export const RACES = {
  empire: { en: "Empire", fr: "Empire", also: ["l'Empire", "the Empire"] },
  bretonnia: { en: "Bretonnia", fr: "Bretonnie" },
  ogres: { en: "Ogres", fr: "Ogres" },
  lizardmen: { en: "Lizardmen", fr: "Hommes-lézards" },
  dwarfs: { en: "Dwarfs", fr: "Nains", also: ["dwarves"] },
  "high-elves": { en: "High Elves", fr: "Hauts-elfes" },
  "dark-elves": { en: "Dark Elves", fr: "Elfes noirs" },
  "wood-elves": { en: "Wood Elves", fr: "Elfes sylvains" },
  chaos: { en: "Chaos", fr: "Chaos" },
  "orcs-and-goblins": { en: "Orcs & Goblins", fr: "Orques & Gobelins", also: ["orques et gobelins", "orques", "orcs"] },
  beastmen: { en: "Beastmen", fr: "Hommes-bêtes" },
  skaven: { en: "Skaven", fr: "Skavens" },
  undead: { en: "Undead", fr: "Morts-vivants" },
  "vampire-counts": { en: "Vampire Counts", fr: "Comtes vampires" },
  "tomb-kings": { en: "Tomb Kings", fr: "Rois des tombes" },
} satisfies Record<string, Term>;

export const CHARACTERISTICS = {
  M: { en: "M", fr: "M", also: ["movement", "mouvement"] },
  WS: { en: "WS", fr: "CC" },
  BS: { en: "BS", fr: "CT" },
  S: { en: "S", fr: "F" },
  T: { en: "T", fr: "E" },
  W: { en: "W", fr: "PV" },
  I: { en: "I", fr: "I" },
  A: { en: "A", fr: "A" },
  Ld: { en: "Ld", fr: "Cd" },
} satisfies Record<string, Term>;
export type Characteristic = keyof typeof CHARACTERISTICS;

export const TRAITS = {
  wizard: { en: "wizard", fr: "sorcier", also: ["sorcière", "jeteur de sort"] },
  runesmith: { en: "runesmith", fr: "maître des runes" },
  regeneration: { en: "regeneration", fr: "régénération" },
  goblin: { en: "goblin", fr: "gobelin" },
  mounted: { en: "mounted", fr: "monté", also: ["montée"] },
  scout: { en: "scout", fr: "éclaireur" },
} satisfies Record<string, Term>;
export type Trait = keyof typeof TRAITS;

export const ADVANCES = {
  item: { en: "magic item", fr: "objet magique" },
  might: { en: "S or A", fr: "F ou A" },
  skill: { en: "WS or BS", fr: "CC ou CT" },
  wits: { en: "I or Ld", fr: "I ou Cd" },
  vigour: { en: "W or T", fr: "PV ou E" },
  ability: { en: "ability", fr: "capacité légendaire" },
} satisfies Record<string, Term>;
export type Advance = keyof typeof ADVANCES;

export const ABILITIES = {
  "killer-reputation": { en: "Killer Reputation", fr: "Réputation de tueur" },
  "master-of-magic": { en: "Master of Magic", fr: "Maître de la magie" },
  "seasoned-warrior": { en: "Seasoned Warrior", fr: "Guerrier accompli" },
  "master-strategist": { en: "Master Strategist", fr: "Stratège de génie" },
  "lightning-reflexes": { en: "Lightning Reflexes", fr: "Réflexes foudroyants" },
  marksman: { en: "Marksman", fr: "Tireur d'élite" },
  indomitable: { en: "Indomitable", fr: "Indomptable" },
  "weapon-master": { en: "Weapon Master", fr: "Maître de la mêlée" },
  cunning: { en: "Cunning", fr: "Ruse" },
  climber: { en: "Climber", fr: "Escalade" },
  beastmaster: { en: "Beastmaster", fr: "Maître des bêtes" },
  "boundless-power": { en: "Boundless Power", fr: "Pouvoir infini", also: ["Pouvoir infini !"] },
  duellist: { en: "Duellist", fr: "Duelliste" },
  "fearless-warrior": { en: "Fearless Warrior", fr: "Guerrier intrépide" },
} satisfies Record<string, Term>;
export type Ability = keyof typeof ABILITIES;
