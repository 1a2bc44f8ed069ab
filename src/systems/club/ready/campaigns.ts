import { catalogue, type Founder, type Passage, type ReadyCampaign } from "../../../kit.ts";
import banners from "./banners.template?raw";
import { linesOf, pick } from "./bilingual.ts";
import { city, DISTRICTS, kingdom, sector, worthOfSector } from "./charts.ts";
import ladder from "./ladder.template?raw";
import league from "./league.template?raw";
import regions from "./regions.template?raw";
import sectorRules from "./sector.template?raw";
import territories from "./territories.template?raw";

const says = catalogue({
  league: {
    en: "an escalation league: fixtures, growing armies, points for playing and painting",
    fr: "une ligue d'escalade : un calendrier, des armées qui grandissent, des points pour jouer et peindre",
  },
  ladder: {
    en: "a challenge ladder: beat someone above you and take their rung",
    fr: "une échelle de défis : battez un joueur mieux classé et prenez sa place",
  },
  territories: {
    en: "a gang war: stake territories, collect rents, earn a reputation",
    fr: "une guerre des gangs : des territoires en jeu, des loyers, une réputation à bâtir",
  },
  regions: {
    en: "a war on linked regions: taxes, walls, and an empty throne in the middle",
    fr: "une guerre de régions : des impôts, des remparts et, au centre, un trône vide",
  },
  sector: {
    en: "two alliances contest the worlds of a star chart, battle by battle",
    fr: "deux alliances se disputent les mondes d'une carte stellaire, bataille après bataille",
  },
  banners: {
    en: "banners march under secret orders, and fight where they meet",
    fr: "des bannières marchent sur ordres secrets, et se battent là où elles se rencontrent",
  },
  holdings: { en: "What they hold at the start: see map.yaml.", fr: "Ses possessions de départ : voyez map.yaml." },
  teams: {
    en: "The alliances. Each player's `team` is one of these, and you may add a third.",
    fr: "Les alliances. L'`équipe` de chaque joueur est l'une d'elles, et vous pouvez en ajouter une troisième.",
  },
});

const holdings = ({ hexes: [capital, ...others] }: Founder): Passage[] => [
  { note: says.holdings(), lines: [`capital: ${capital}`, `places: [${others.join(", ")}]`] },
];

const SHORTEST_LEAGUE = 5;

/** Whole round robins, so that everyone has as many fixtures as everyone else. */
function leagueTurns(players: number): number {
  const rounds = players - 1 + (players % 2);
  return rounds * Math.ceil(SHORTEST_LEAGUE / rounds);
}

// biome-ignore format: a list of words reads best as prose
const GANGS = [
  "«The Rust Rats|Les Rats rouillés»", "«The Eels|Les Anguilles»", "«The Sweeps|Les Ramoneurs»",
  "«The Skinners|Les Écorcheurs»", "«The Signalmen|Les Aiguilleurs»", "«The Crows|Les Corbeaux»",
  "«The Moths|Les Phalènes»", "«The Drowners|Les Noyeurs»", "«The Hammers|Les Marteaux»", "«The Choir|La Chorale»",
  "«The Embers|Les Braises»", "«The Dockers|Les Débardeurs»",
];

/** In the colours of the first two players, who join one each. */
const TEAMS = [
  ["«uprising|fronde»", "name: «The Uprising|La Fronde», colour: red, emblem: flame"],
  ["«concord|concorde»", "name: «The Concord|La Concorde», colour: blue, emblem: star"],
] as const;

/** The campaigns that `init --like` writes. */
export const READY: Readonly<Record<string, ReadyCampaign>> = {
  league: {
    name: { en: "league", fr: "ligue" },
    pitch: says.league(),
    ownRules: ({ language, founders }) => linesOf(league, language, { turns: leagueTurns(founders.length) }),
  },
  ladder: {
    name: { en: "ladder", fr: "échelle" },
    pitch: says.ladder(),
    fewestPlayers: 3,
    ownRules: ({ language }) => linesOf(ladder, language),
  },
  territories: {
    name: { en: "territories", fr: "territoires" },
    pitch: says.territories(),
    mostPlayers: DISTRICTS.length,
    playerNames: (language) => GANGS.map((gang) => pick(gang, language)),
    chart: city,
    player: holdings,
    ownRules: ({ language }) => linesOf(territories, language),
  },
  regions: {
    name: { en: "regions", fr: "régions" },
    pitch: says.regions(),
    mostPlayers: 10,
    chart: kingdom,
    player: holdings,
    ownRules: ({ language }) => linesOf(regions, language),
  },
  sector: {
    name: { en: "sector", fr: "secteur" },
    pitch: says.sector(),
    look: "tactical",
    chart: sector,
    player(founder, { founders, language }) {
      const [team] = TEAMS[founders.indexOf(founder) % 2 === 0 ? 0 : 1];
      return [{ lines: [`team: ${pick(team, language)}`] }];
    },
    setup: ({ language }) => [
      { note: says.teams(), lines: ["teams:", ...TEAMS.map(([id, keys]) => pick(`  ${id}: { ${keys} }`, language))] },
    ],
    ownRules: ({ language, founders }) =>
      linesOf(sectorRules, language, { goal: Math.ceil(0.75 * worthOfSector(founders.length)) }),
  },
  banners: {
    name: { en: "banners", fr: "bannières" },
    pitch: says.banners(),
    // Banners would march over a sea as over a field.
    country: { room: 10, home: ["plains", "farmland", "forest"], instead: { sea: "marsh" } },
    player: holdings,
    ownRules: ({ language }) => linesOf(banners, language),
  },
};
