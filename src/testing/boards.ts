import type { Board } from "../core/chronicle/board.ts";
import type { Player } from "../core/chronicle/chronicle.ts";
import { AREA_KINDS, ICONS, PATH_KINDS, TERRAINS } from "../core/chronicle/vocabulary.ts";
import { addressOf, inMapOrder } from "../core/map/address.ts";
import type { Layout } from "../core/map/layout.ts";

export const PLAYERS: Player[] = [
  ["orcs", "Da Red Fangz", "#b3261e", "boar"],
  ["elves", "Avelorn", "#2563b0", "stag"],
  ["dwarfs", "Karak Dûm", "#f2d21b", "hammer"],
  ["dead", "The Barrow Kings", "#000000", "skull"],
  ["men", "Łęczyca", "#7b3fa0", "lion"],
  ["rats", "The Underfolk", "#2e7d46", "rat"],
].map(([id, name, colour, emblem]) => ({ id, slug: id, name, colour, emblem, playedBy: [], joined: 0 }));

const EMPTY = { rivers: [], markers: [], paths: [], areas: [], changed: [] };

/** A board of any size, each hex as `tileAt(column, row, address)` says. */
export function boardOf(columns: number, rows: number, tileAt, layout: Layout = "flat-even"): Board {
  const tiles = Array.from({ length: columns * rows }, (_, index) => {
    const cell = { column: Math.floor(index / rows), row: index % rows };
    return { at: addressOf(cell), ...tileAt(cell.column, cell.row, addressOf(cell)) };
  });
  return { ...EMPTY, layout, tiles };
}

const KEY = {
  p: "plains",
  a: "farmland",
  f: "forest",
  w: "marsh",
  d: "desert",
  t: "tundra",
  m: "mountain",
  s: "sea",
  h: "hill",
};
const LAND = [
  "sstttmmmtffm",
  "sspffmmhpffm",
  "sppaffhppamm",
  "ssapppafppdd",
  "sswapfffhpdd",
  "ssswppfmmpad",
  "sssppaphmffp",
  "sssssppwwffp",
];
const HOLDINGS = {
  orcs: "J4 K4 K5 L4 J5 I4 L5",
  elves: "D2 E2 E3 D3 C2 C3 F3",
  dwarfs: "G1 H1 G2 H2 I2 F1",
  dead: "H7 I7 H8 I8 G7 E6",
  men: "D5 E5 D4 E4 F5 F4 C4",
  rats: "K7 K8 L7 J7 K6",
};
const NAMES = {
  E2: "Tor Aval",
  K4: "Skullrock",
  G2: "Karak Dûm",
  H8: "The Drowned Barrows",
  D5: "Łęczyca",
  K7: "Gnawhole",
  G4: "Three Fords",
  B6: "Gulf of Tears",
};

/** Six realms on 96 hexes, some turns into their war. */
export function realmsBoard(layout: Layout = "flat-even"): Board {
  const ownerOf = (at) => Object.keys(HOLDINGS).find((id) => HOLDINGS[id].split(" ").includes(at));
  const standing = (icon, label, hexes) => hexes.split(" ").map((at) => ({ at, icon, label, player: ownerOf(at) }));
  return {
    ...boardOf(
      12,
      8,
      (column, row, at) => ({ terrain: KEY[LAND[row][column]], owner: ownerOf(at), name: NAMES[at] }),
      layout,
    ),
    rivers: [
      { name: "Aver", hexes: ["H2", "H3", "G4", "F4", "E5", "D5"] },
      { name: "Sorrow", hexes: ["I6", "H6", "G7", "F7", "F8"] },
      { name: "Lis", hexes: ["F2", "F3", "F4"] },
    ],
    markers: [
      ...standing("capital", "Capital", "E2 K4 G2 H8 D5 K7"),
      ...standing("castle", "Castle", "F3 J5 F5 I7"),
      ...standing("city", "City", "C3 E4 K6 J5"),
      ...standing("mine", "Mine", "H1"),
      ...standing("battle", "Battle", "F4 I4"),
      ...standing("army", "Army", "I2"),
    ],
    paths: [
      { kind: "attack", hexes: ["F3", "F4"], label: "Attack", player: "elves", failed: true },
      { kind: "march", hexes: ["I2", "I3", "I4"], label: "March", player: "dwarfs" },
    ],
    changed: ["I4", "E6", "C4"],
  };
}

/** Every word of the vocabulary, once. */
export function specimenBoard(): Board {
  const board = boardOf(12, 9, (column, row) => ({ terrain: TERRAINS[row * 12 + column] ?? "plains" }));
  const at = (index) => addressOf({ column: index % 12, row: Math.floor(index / 12) });
  const player = (index) => PLAYERS[index % PLAYERS.length].id;
  return {
    ...board,
    markers: [
      ...ICONS.map((icon, index) => ({
        at: at(24 + index),
        icon,
        label: icon,
        player: player(index),
        badge: icon === "globe" ? 12 : undefined,
      })),
      ...[2, 3, 5].flatMap((count, index) =>
        PLAYERS.slice(0, count).map(({ id }) => ({ at: at(66 + index), icon: "army", label: "army", player: id })),
      ),
    ],
    paths: [...PATH_KINDS, "attack", "spell"].map((kind, index) => ({
      kind,
      hexes: [at(72 + index), at(96 + index)],
      label: kind,
      player: index % 2 ? undefined : player(index / 2),
      failed: index >= PATH_KINDS.length,
    })),
    areas: AREA_KINDS.map((kind, index) => ({
      kind,
      hexes: inMapOrder(index ? [at([17, 18, 19, 20, 21, 22, 23, 69, 70][index - 1])] : ["L6", "L8", "K7"]),
      label: kind,
      player: player(index),
    })),
  };
}
