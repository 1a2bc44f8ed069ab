import type { Board, Place } from "../core/chronicle/board.ts";
import type { Chronicle } from "../core/chronicle/chronicle.ts";
import { noise } from "../drawing/geometry/plane.ts";
import { sampleChronicle } from "./sample-chronicle.ts";

export const KINDS = ["outlines", "points", "links", "cards", "mixed"] as const;
export type Kind = (typeof KINDS)[number];

// biome-ignore format: a list of words reads best as prose
const NAMES = [
  "The Old Mill", "Ford", "Saint-Rémy-des-Monts-Perdus", "Gallows Hill", "Thornwood", "Eel Dyke", "Kettle Deep",
  "The Most Serene Abbey of the Seven Drowned Kings", "Quay", "Barrow <b>& Co", "Heronsgate", "White Pans", "Tollen",
];
const TAGS = [[], ["forest"], ["workshop"], [], ["mountain"], ["marsh", "port"], []];

/** Every other id has a space in it. */
export const idAt = (index: number): string => (index % 2 ? `place ${index}` : `p${index}`);

/** An uneven grid of places. Their outlines are clicked by a hand that strays a few pixels. */
export function samplePlaces(kind: Kind, count: number): Place[] {
  const columns = Math.ceil(Math.sqrt(count * 1.2));
  const corner = (x, y, index) => [
    60 + 200 * x + 90 * noise({ x, y }) + 8 * noise({ x, y }, 10 + index),
    60 + 190 * y + 90 * noise({ x, y }, 1) + 8 * noise({ x, y }, 500 + index),
  ];
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const own = kind === "mixed" ? KINDS[index === count - 1 ? 3 : y < 2 ? 0 : 1 + (index % 2)] : kind;
    const before = [x > 0 && index - 1, y > 0 && (x === 0 || noise({ x, y }, 2) < 0.75) && index - columns];
    const isLinked = own !== "cards";
    return {
      at: idAt(index),
      touches: isLinked ? before.filter((other) => other !== false).map(idAt) : [],
      ...(own === "points" && { xy: corner(x + 0.5, y + 0.5, index) }),
      ...(own === "outlines" && {
        outline: [corner(x, y, index), corner(x + 1, y, index), corner(x + 1, y + 1, index), corner(x, y + 1, index)],
      }),
    };
  });
}

/** Three realms that grow by the turn. With `teams`, two of them are allies, and some places are shared. */
export function placesBoard(count: number, turn = 3, teams = false): Board {
  const players = ["orcs", "elves", "dwarfs"];
  const homes = [0, count - 1, count >> 1];
  const reach = (turn * count) / 22;
  const tiles = Array.from({ length: count }, (_, index) => {
    const tags = TAGS[index % TAGS.length];
    const shares = players
      .slice(0, 2 + (index % 2))
      .map((player, rank) => ({ player, amount: 10 + ((index * 7 + rank * 13) % 30) }));
    return {
      at: idAt(index),
      name: NAMES[index % NAMES.length] + (index < NAMES.length ? "" : ` ${Math.ceil(index / NAMES.length)}`),
      terrain: tags.find((tag) => ["forest", "mountain", "marsh"].includes(tag)) ?? "plains",
      owner: players[homes.findIndex((home) => Math.abs(home - index) <= reach)],
      ...(tags.length > 0 && { tags }),
      ...(teams && index % 3 === 1 && { shares }),
    };
  });
  return {
    tiles,
    rivers: [],
    areas: [],
    markers: [
      ...players.map((player, index) => ({ at: idAt(homes[index]), icon: "capital", label: "Capital", player })),
      { at: idAt(1), icon: "army", label: "Banner", player: "orcs" },
      { at: idAt(1), icon: "battle", label: "Battle" },
    ],
    paths: [{ kind: "march", hexes: [idAt(0), idAt(1)], label: "March", player: "orcs" }],
    changed: [idAt(1)],
    ...(teams && {
      teams: [{ id: "orcs", name: "The League", colour: "#1f8a86", emblem: "sun", players: ["elves", "dwarfs"] }],
    }),
  };
}

/** The sample campaign, played on places. Its log and its battles are all about the second of them. */
export function placesChronicle(kind: Kind, count: number, { teams = false, ...rest } = {}): Chronicle {
  const text = JSON.stringify(sampleChronicle({ slug: `${kind}-${count}`, ...rest }));
  const chronicle = JSON.parse(text.replace(/"[A-Z]\d+"/g, JSON.stringify(idAt(1))));
  for (const turn of chronicle.turns) turn.board = placesBoard(count, turn.number, teams);
  return { ...chronicle, places: samplePlaces(kind, count) };
}
