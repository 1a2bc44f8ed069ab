import type { Look, Terrain } from "../chronicle/vocabulary.ts";
import type { Guide } from "../input/words/guide.ts";
import type { Spelling } from "../input/words/spelling.ts";
import type { Language, Value, Wording } from "../language/phrase.ts";
import type { PlaceId } from "../map/topology.ts";
import type { Nicknames } from "./players/peoples.ts";

/** What a rule system asks of a generated map. Terrains are the system's own. */
export interface Country {
  /** Hexes of land for each player, on a map of middling size. */
  readonly room: number;
  /** The terrains of every player's starting hexes, the capital's first. */
  readonly home: readonly [string, ...string[]];
  /** Where the nearest terrain to a natural one is not the right one. `river` replaces all that rivers cross. */
  readonly instead?: Partial<Record<Terrain, string>>;
  /** Terrains that are built rather than grown, and the share of the land that each covers. */
  readonly scattered?: Readonly<Record<string, number>>;
  /** What a hex yields on average, and the terrains that may be swapped to even that out. */
  readonly wealth?: { of(terrain: string, isRiver: boolean): number; readonly pliable: readonly string[] };
}

export interface Founder {
  readonly id: string;
  readonly name: string;
  /** Their race or faction, where the rules have any. */
  readonly people: string | undefined;
  /** The capital first, each later one touching an earlier. None on a system's own board. */
  readonly hexes: readonly PlaceId[];
}

export interface Founding {
  readonly language: Language;
  readonly founders: readonly Founder[];
  /** The unowned hex that lies between the most players, and a name for it. */
  readonly crossroads: { readonly at: PlaceId; readonly name: string } | undefined;
}

/** Some lines of campaign.yaml, and the comment that explains them. */
export interface Passage {
  readonly note?: Value;
  readonly lines: readonly string[];
}

/** What a map of places is made from. */
export interface Charting {
  readonly players: number;
  readonly language: Language;
  /** Invents a name that nothing else has. */
  newName(): string;
}

export interface PlaceChart {
  /** Those of map.yaml, with English keys. */
  readonly lines: readonly string[];
  /** The places that each player starts with, the capital first. */
  readonly homes: readonly (readonly PlaceId[])[];
}

/** A race or a faction that the rules lack, which `init` adds as a house rule. */
export interface Newcomer extends Wording {
  /** Its other keys, as YAML. */
  readonly keys: string;
}

/** The races or factions of a rule system. */
export interface Peoples {
  /** The key that gives a player's, and the house rule that adds one. */
  readonly key: string;
  readonly table: string;
  readonly standard: readonly string[];
  readonly newcomers: Readonly<Record<string, Newcomer>>;
  readonly nicknames: Nicknames<string>;
  /** Given in turn to those whose names say nothing. */
  readonly spare: readonly string[];
}

export interface Enlisted {
  readonly name: string;
  readonly type: string;
  readonly points: number;
  readonly items: readonly string[];
}

/** What a system with army lists makes of a roster. */
export interface RosterRules {
  readonly types: Spelling;
  /** The keys of one army. */
  readonly guide: Guide;
  /** The type of a unit that the roster does not class. */
  readonly commonest: string;
  /** What is wrong with such an army, if anything. */
  objectionTo(name: string, units: readonly Enlisted[]): Value | undefined;
}

/** What `init` and `import` need to know of a rule system. */
export interface Starter {
  /** One line, for choosing among systems. */
  readonly pitch: Value;
  /** Where there are any, `init` starts one of these instead, by its id. */
  readonly ready?: Readonly<Record<string, ReadyCampaign>>;
  readonly fewestPlayers?: number;
  readonly mostPlayers?: number;
  /** The manner of invented names, where it is not the system's. */
  readonly look?: Look;
  /** In place of invented realms. */
  playerNames?(language: Language): readonly string[];
  /** None where the system has a board of its own. */
  readonly country?: Country;
  /** A map of places, in place of a `country`. */
  chart?(charting: Charting): PlaceChart;
  /** The house rules that clubs most often change, as YAML. */
  readonly houseRules?: readonly string[];
  /** House rules that are in force from the start, as commented YAML. */
  ownRules?(founding: Founding): string[];
  readonly peoples?: Peoples;
  player?(founder: Founder, founding: Founding): Passage[];
  setup?(founding: Founding): Passage[];
  readonly rosterRules?: RosterRules;
}

/** A whole campaign, to play as it is or to edit. */
export interface ReadyCampaign extends Starter {
  /** As `--like` takes it. */
  readonly name: Wording;
}
