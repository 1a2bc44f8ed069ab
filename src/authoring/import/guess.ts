import { distance } from "fastest-levenshtein";
import { slug } from "../../language/fold.ts";
import type { Terrain } from "../../language/terrains.ts";

/** One kind of hex in the other program: a line of the legend. */
export interface Ground {
  /** What it is called there. */
  readonly name: string;
  readonly terrain: Terrain | undefined;
  /** A terrain that is named outright beats one that a building or a colour suggests. */
  readonly certainty: number;
}

type Clues = Partial<Record<Terrain, string>>;

/** Where a hex has several of these words, the earliest terrain wins: a forested mountain is a mountain. */
const NAMES: Clues = {
  mountain: "mountain montagne peak pic volcano volcan alp summit",
  marsh: "marsh swamp wetland bog fen moor mire marais marecage tourbiere",
  forest: "forest foret wood woodland tree jungle fir pine bois arbre sapin taiga",
  hill: "hill colline highland",
  river: "river riviere fleuve stream ford",
  sea: "sea ocean water lake coast coastal shallow reef mer lac eau",
  farmland: "farmland farm field crop wheat champ ferme agricole",
  desert: "desert sand dune sable dust oasis cactus",
  tundra: "tundra toundra snow ice glacier arctic neige glace",
  wasteland: "wasteland waste badland lava ash crater barren devastee",
  "defence-line": "trench defence defense defensive tranchee",
  valley: "valley vallee vale",
  plains: "plain plaine grass grassland meadow prairie herbe steppe savanna bush bushe heath",
};
const HINTS: Clues = {
  ruins: "ruin ruine ruined",
  fortress: "fortress forteresse castle chateau keep fort tower citadel",
  village: "village town city ville house thorp hamlet hameau",
  mountain: "cave rock cliff grotte rocher",
  plains: "island ile green soil dirt empty",
  sea: "boat ship fin wave blue bateau",
};

const CLUES = [NAMES, HINTS].flatMap((clues, rank) =>
  Object.entries(clues).flatMap(([terrain, words]) =>
    words.split(" ").map((word) => ({ word, terrain: terrain as Terrain, certainty: 2 - rank })),
  ),
);

/** Only so long a word can be misspelt without becoming another. */
const SHORTEST_MISSPELT = 8;
const MOST_WORDS = 24;

const wordsIn = (text: string): string[] => slug(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).split(/[-\d]+/);

const resembles = (typed: string, word: string): boolean =>
  typed === word ||
  (word.length >= SHORTEST_MISSPELT && typed[0] === word[0] && typed[1] === word[1] && distance(typed, word) <= 1);

/** Guesses from all that is said of a hex, and names it after the words that decided. */
export function groundOf(texts: readonly string[]): Ground {
  const words = texts
    .slice(0, MOST_WORDS)
    .flatMap((name) => wordsIn(name).map((typed) => ({ name, typed: typed.replace(/s$/, "") })))
    .slice(0, MOST_WORDS);
  for (const { word, terrain, certainty } of CLUES) {
    const found = words.find(({ typed }) => resembles(typed, word.endsWith("s") ? word.slice(0, -1) : word));
    if (found) return { name: found.name, terrain, certainty };
  }
  return { name: texts[0] ?? "", terrain: undefined, certainty: 0 };
}

export const namesARiver = (text: string): boolean =>
  wordsIn(text).some((word) => /^(?:river|stream|creek|brook|riviere|fleuve|ruisseau)s?$/.test(word));
