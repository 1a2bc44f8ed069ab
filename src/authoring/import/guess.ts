import { distance } from "fastest-levenshtein";
import { slug } from "../../core/language/fold.ts";
import type { Terrain } from "../../core/language/terrains.ts";

/** One kind of hex in the other program: a line of the legend. */
export interface Ground {
  /** What it is called there. */
  readonly name: string;
  readonly terrain: Terrain | undefined;
  /** A terrain that is named outright beats one that a building or a colour suggests. */
  readonly certainty: number;
  /** Its name could mean another terrain too. */
  readonly isDoubtful?: boolean;
}

type Clues = Partial<Record<Terrain, string>>;

/** Where a hex has several of these words, the earliest terrain wins: a forested mountain is a mountain. */
const NAMES: Clues = {
  mountain: "mountain montagne peak pic volcano volcan alp summit mountainous montagneux montagneuse",
  marsh: "marsh swamp wetland bog fen moor mire marais marecage tourbiere marshy swampy boggy marecageux marecageuse",
  forest: "forest foret wood woodland tree jungle fir pine bois arbre sapin taiga forested wooded boise boisee",
  hill: "hill colline highland hilly",
  river: "river riviere fleuve stream ford",
  sea: "sea ocean water lake coast shallow reef mer lac eau",
  farmland: "farmland farm crop wheat corn ble ferme agricole",
  desert: "desert sand dune sable dust oasis cactus sandy",
  tundra: "tundra toundra snow ice glacier arctic neige glace snowy icy frozen enneige enneigee gele gelee",
  wasteland: "wasteland waste badland lava lave ash cendre crater barren devastee",
  "defence-line": "trench defence defense defensive tranchee",
  valley: "valley vallee vale",
  plains: "plain plaine grass grassland meadow prairie herbe steppe savanna bush bushe heath",
};
const HINTS: Clues = {
  ruins: "ruin ruine ruined",
  fortress: "fortress forteresse castle chateau keep fort tower citadel",
  village: "village town city ville house thorp hamlet hameau",
  mountain: "cave rock cliff grotte rocher rocky stone boulder pierre",
  plains: "island ile green soil dirt empty",
  sea: "boat ship fin wave coastal blue bateau",
};

interface Clue {
  readonly word: string;
  readonly terrain: Terrain;
  readonly certainty: number;
}

const CLUES: readonly Clue[] = [NAMES, HINTS].flatMap((clues, rank) =>
  Object.entries(clues).flatMap(([terrain, words]) =>
    words.split(" ").map((word) => ({ word, terrain: terrain as Terrain, certainty: 2 - rank })),
  ),
);

/** Only so long a word can be misspelt without becoming another. */
const SHORTEST_MISSPELT = 8;
const MOST_WORDS = 24;

/** A field is farmland only if nothing says what it is a field of. */
const FIELD = { word: "field", terrain: "farmland", certainty: 2 } as const;
const isField = (word: string): boolean => word === "field" || word === "champ";
const isWater = ({ terrain }: Clue): boolean => terrain === "sea" || terrain === "river";
/** After one of these comes what a place is made of, or where it lies: `sea of sand`, `lac de montagne`. */
const LINKS = ["of", "de", "du", "d", "des"];
/** A sea or a lake of one of these holds no water. */
const STUFFS = ["sand", "sable", "dune", "dust", "lava", "lave", "ash", "cendre", "ice", "glace", "grass", "herbe"];

const wordsIn = (text: string): string[] =>
  slug(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .replace(/(?<=\p{L})(?=fields?\b)|(?<=marsh|swamp|snow|sand|hill|forest)(?=lands?\b)/gu, "-")
    .split(/[-\d]+/)
    .filter(Boolean);

const singular = (word: string): string => word.replace(/s$/, "");

const resembles = (typed: string, word: string): boolean =>
  typed === word ||
  (word.length >= SHORTEST_MISSPELT && typed[0] === word[0] && typed[1] === word[1] && distance(typed, word) <= 1);

const cluesTo = (typed: string): Clue[] => CLUES.filter(({ word }) => resembles(singular(typed), singular(word)));

/** Bare fields come just before the plains that they are drawn on. */
const rankOf = (clue: Clue): number =>
  clue === FIELD ? CLUES.findIndex(({ terrain }) => terrain === "plains") - 0.5 : CLUES.indexOf(clue);
const byRank = (a: Clue, b: Clue): number => rankOf(a) - rankOf(b);

/** Between land and water the noun decides: a mountain lake is a lake, and a river valley a valley. */
function nounAmong(words: readonly string[], named: readonly Clue[]): Clue | undefined {
  if (!named.some(isWater) || named.every(isWater)) return undefined;
  const stuff = named.find(({ word }) => STUFFS.includes(word));
  return stuff ?? named.at(words.some((word) => LINKS.includes(word)) ? 0 : -1);
}

/** What one name says, which may be of several words. */
function readName(name: string): { name: string; clue: Clue; isDoubtful: boolean } | undefined {
  const words = wordsIn(name).slice(0, MOST_WORDS);
  const clues = words.flatMap(cluesTo);
  const named = clues.filter(({ certainty }) => certainty === FIELD.certainty);
  if (named.length === 0 && words.map(singular).some(isField)) {
    const stuff = clues.find(({ terrain }) => terrain === "mountain" || terrain === "ruins");
    return { name, clue: stuff ?? FIELD, isDoubtful: words.length > 1 };
  }
  const clue = nounAmong(words, named) ?? clues.toSorted(byRank)[0];
  return clue && { name, clue, isDoubtful: named.some(({ terrain }) => terrain !== clue.terrain) };
}

/** Guesses from all that is said of a hex, and names it after the words that decided. */
export function groundOf(texts: readonly string[]): Ground {
  const readings = texts.slice(0, MOST_WORDS).flatMap((name) => readName(name) ?? []);
  const [best] = readings.sort((a, b) => byRank(a.clue, b.clue));
  if (!best) return { name: texts[0] ?? "", terrain: undefined, certainty: 0 };
  const { name, clue, isDoubtful } = best;
  return { name, terrain: clue.terrain, certainty: clue.certainty, isDoubtful };
}

export const namesARiver = (text: string): boolean =>
  wordsIn(text).some((word) => /^(?:river|stream|creek|brook|riviere|fleuve|ruisseau)s?$/.test(word));
