import type { Board, Tile } from "../core/chronicle/board.ts";
import type { Chronicle, Hero, Player } from "../core/chronicle/chronicle.ts";
import type { Dispatch } from "../core/chronicle/dispatch.ts";
import type { Settings } from "../core/chronicle/site.ts";
import type { Story } from "../core/chronicle/story.ts";
import type { Edition } from "../core/chronicle/theme.ts";
import type { Entry, PublishedBattle, PublishedTurn, Standing } from "../core/chronicle/turn.ts";
import type { Terrain } from "../core/chronicle/vocabulary.ts";
import type { Sentence } from "../core/chronicle/words.ts";
import { addressOf, cellOf } from "../core/map/address.ts";

// biome-ignore format: a table
const PLAYERS: Player[] = [
  { id: "orcs", slug: "orcs", name: "Da Red Fangz", people: "Orcs", playedBy: ["Sam"], colour: "#b3261e", emblem: "skull", joined: 0 },
  { id: "elves", slug: "elves", name: "The Sylvan Court", people: "Elves", playedBy: ["Éloïse"], colour: "#2e7d32", emblem: "tree", joined: 0 },
  { id: "dwarfs", slug: "dwarfs", name: "The Deep Holds", people: "Dwarfs", playedBy: ["Kim", "Jo"], colour: "#1f5fa8", emblem: "hammer", joined: 0 },
];
const LAND: Terrain[] = ["plains", "forest", "plains", "mountain", "farmland", "marsh", "forest"];

const nth = <T>(items: readonly T[], index: number): T => items[index % items.length] as T;
const named = ({ id, name }: Player): Sentence[number] => ({ player: id, text: name });
const paragraph = (...children: Story): Story[number] => ({ kind: "element", tag: "p", children });
/** Each realm has four columns of the 96 hexes, and takes one more of them a turn. */
const claimed = (realm: number, turn: number): string =>
  addressOf({ column: realm * 4 + (turn % 4), row: Math.floor(turn / 4) % 7 });

function boardOf(turn: number): Board {
  const tiles = Array.from({ length: 96 }, (_, index): Tile => {
    const [column, row] = [Math.floor(index / 8), index % 8];
    const at = addressOf({ column, row });
    return {
      at,
      terrain: row === 7 ? "sea" : nth(LAND, column * 3 + row * row),
      ...(at === "B1" && { name: "Château-Gué", yields: "1D6×10 gold" }),
      ...(row < 7 && row * 4 + (column % 4) <= turn && { owner: nth(PLAYERS, Math.floor(column / 4)).id }),
    };
  });
  return {
    layout: "flat-even",
    rivers: [{ name: "Slate", hexes: ["F4", "F5", "F6", "F7", "F8"] }],
    tiles,
    markers: PLAYERS.map(({ id }, realm) => ({ at: claimed(realm, 0), icon: "capital", label: "Capital", player: id })),
    paths: [],
    areas: [],
    changed: turn === 0 ? [] : PLAYERS.map((_, realm) => claimed(realm, turn)),
  };
}

const dieOf = (realm: number, turn: number): number => ((realm * 5 + turn * (realm + 1)) % 6) + 1;

function taxes(player: Player, realm: number, turn: number): Entry {
  const die = dieOf(realm, turn);
  return {
    kind: "taxes",
    text: [named(player), ` raised ${die * 10} gold in taxes.`],
    players: [player.id],
    dice: [{ sides: 6, count: 1, faces: [die], total: die, luck: { player: player.id, wants: "high" } }],
    changes: [{ player: player.id, figure: "gold", by: die * 10 }],
  };
}

function claim(player: Player, realm: number, turn: number): Entry {
  const at = claimed(realm, turn);
  return {
    kind: "claim",
    text: [named(player), " claimed ", { hex: at, text: at }, "."],
    players: [player.id],
    hexes: [at],
    changes: [{ player: player.id, figure: "hexes", by: 1 }],
    ...(turn > 0 && realm === (turn - 1) % 3 && { battle: 1, odds: 0.5, working: [{ text: ["To claim"], amount: 2 }] }),
  };
}

const DEED: Entry = {
  kind: "deed",
  text: ["Grukk held the ford alone."],
  players: ["orcs"],
  hero: "grukk",
  departure: "ruling",
  dice: [{ sides: 10, count: 2, faces: [], total: 13, byMachine: true }],
};

function standingsOf(turn: number): Standing[] {
  const rows = PLAYERS.map(({ id }, realm) => {
    const gold = Array.from({ length: turn }, (_, past) => dieOf(realm, past + 1) * 10).reduce((a, b) => a + b, 0);
    return { player: id, figures: { hexes: turn + 1, gold } };
  });
  return rows
    .sort((a, b) => b.figures.gold - a.figures.gold)
    .map((row, index) => ({ ...row, rank: index + 1, moved: turn > 0 ? 1 - index : 0 }));
}

function battleOf(turn: number, isFixture: boolean): PublishedBattle {
  const [attacker, defender] = [nth(PLAYERS, turn - 1), nth(PLAYERS, turn)];
  const working = [
    { text: ["Base size"], amount: 1500 },
    { text: ["For the largest empire"], amount: 100 },
  ];
  const story = [paragraph("The ford ran red before noon, and nobody could say who had crossed first.")];
  return {
    number: 1,
    title: `The battle of the ford, ${turn}`,
    at: "B1",
    attackers: [{ player: attacker.id, points: 1600, working, effects: [["May re-roll one charge."]] }],
    defenders: [{ player: defender.id, points: 1500, working: working.slice(0, 1), effects: [] }],
    outcome: isFixture ? "awaited" : "won",
    winners: isFixture ? [] : [attacker.id],
    result: isFixture ? "To be fought" : "Massacre",
    verdict: isFixture ? ["The armies are mustering."] : [named(attacker), " routed ", named(defender), "."],
    terms: [["Pitched battle."]],
    reports: isFixture ? [] : [{ title: "As we saw it", author: "Sam", photos: [], story }],
  };
}

function turnOf(number: number, open: boolean): PublishedTurn {
  const claims = { title: "Conquests", season: "Summer", entries: PLAYERS.map((p, realm) => claim(p, realm, number)) };
  const income = { title: "Taxes", season: "Winter", entries: PLAYERS.map((p, realm) => taxes(p, realm, number)) };
  const isSetup = number === 0;
  return {
    number,
    ...(!isSetup && { title: `The year of ${number} crows`, date: `2026-03-${10 + (number % 20)}` }),
    draft: false,
    open,
    ...(open && { deadline: "2026-04-01" }),
    awaited: open ? [{ players: ["elves"], text: ["Orders for the winter."] }] : [],
    headlines: isSetup ? [] : [[named(nth(PLAYERS, number - 1)), " won the ford"], ["A hard winter in the hills"]],
    story: [paragraph("Snow lay late on ", { kind: "hex", at: "B1", text: "Château-Gué" }, " that year.")],
    board: boardOf(number),
    standings: standingsOf(number),
    sides: [],
    chapters: isSetup ? [claims] : [claims, { title: "Heroes", season: "Summer", entries: [DEED] }, income],
    battles: isSetup ? [] : [battleOf(number, open)],
    rumours: isSetup ? [] : [{ text: `Rumour ${number}: they dig.`, source: "A pedlar", about: { player: "dwarfs" } }],
    revelations: number === 2 ? [{ turn: 1, index: 0, text: "Rumour 1: they dig.", truth: false }] : [],
  };
}

const HERO: Hero = {
  id: "grukk",
  slug: "grukk",
  name: "Grukk",
  player: "orcs",
  condition: ["Fit to fight."],
  profile: { title: "Profile", columns: ["WS", "S", "T"], rows: [[5, 4, 5]] },
  traits: ["Warlord"],
  scars: [["Lost an eye."]],
  gifts: [{ name: "Stubborn", text: "Never gives ground." }],
};

const LORE: Story = [
  paragraph("Here ", { kind: "player", id: "orcs", text: "the orcs" }, " rolled ", {
    kind: "dice",
    faces: [6, 1],
    sides: 6,
  }),
  { kind: "map", turn: 0, focus: ["B1"] },
  { kind: "standings", turn: 0 },
  paragraph({ kind: "link", href: "/", children: ["Home"] }),
];

type Options = Partial<Omit<Chronicle, "turns">> & { turns?: number; open?: boolean };

/** Three realms on 96 hexes, with something of every kind and no photo. With `open`, the last turn is being played. */
export function sampleChronicle({ turns = 3, open = false, ...rest }: Options = {}): Chronicle {
  const costs = {
    title: "Costs",
    rows: [{ name: "costs.claim", label: "To claim", value: "2", house: { since: 0, standard: "3" } }],
  };
  return {
    format: 1,
    slug: "marches",
    title: "The Slate Marches",
    language: "en",
    game: "Sample rules",
    look: "parchment",
    players: PLAYERS,
    figures: [
      { key: "hexes", label: "Hexes", ledger: false },
      { key: "gold", label: "Gold", ledger: true },
    ],
    turns: Array.from({ length: turns + 1 }, (_, number) => turnOf(number, open && number === turns)),
    costs: [{ at: "B1", player: "elves", text: "3 to conquer" }],
    heroes: [HERO, { ...HERO, id: "ilse", slug: "ilse", name: "Ilse", player: "elves", died: 1 }],
    pages: [{ slug: "the-land", title: "The land", story: LORE }],
    rulebook: {
      story: [{ kind: "element", tag: "h2", children: ["Claims"] }, paragraph("One hex a turn.")],
      tables: [costs],
    },
    ...rest,
  };
}

export function sampleDispatch(player: string, turn: number): Dispatch {
  const at = addressOf({ ...cellOf("C3"), row: turn % 7 });
  return {
    player,
    turn,
    tables: [{ title: "Supply", columns: ["Item", "Amount"], rows: [[["Grain"], 40]] }],
    overlay: { markers: [{ at, icon: "army", label: "Hidden army", player }], paths: [], areas: [] },
    chapters: [{ title: "Spies", entries: [{ kind: "spy", text: [`Secret of ${player} in turn ${turn}.`] }] }],
    rumours: [{ text: `Whispered to ${player}.`, to: [player] }],
    awaited: [],
  };
}

export const SAMPLE_SETTINGS: Settings = {
  title: "The Thursday Club",
  language: "en",
  url: "https://example.org/club/",
  colours: {},
};

export const sampleEdition = (...chronicles: Chronicle[]): Edition => ({
  settings: SAMPLE_SETTINGS,
  offline: false,
  campaigns: chronicles.map((chronicle) => ({ chronicle, pictures: {}, hasPost: false, downloads: {} })),
});

// biome-ignore format: a list of words reads best as prose
const TYPED = new Set([
  "title", "name", "text", "source", "author", "caption", "people", "playedBy", "game", "result", "label", "season",
  "traits", "columns", "value", "standard", "children", "headlines", "verdict", "terms", "effects", "condition",
  "scars", "epilogue", "id", "player", "players", "owner", "winners", "to", "hero",
]);

/** A copy in which every text that a user could have typed, ids included, ends in this suffix. */
export function withSuffix<T>(value: T, suffix: string, key = ""): T {
  if (typeof value === "string") return (TYPED.has(key) ? value + suffix : value) as T;
  if (Array.isArray(value)) return value.map((item) => withSuffix(item, suffix, key)) as T;
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, withSuffix(part, suffix, name)])) as T;
}
