import { COLOURS, type Wording } from "../../../kit.ts";
import { FACTIONS, FEATURES, LANDLESS, OBSTACLES, SIDES } from "./terms.ts";

export const FIGURES = {
  installations: { en: "installations", fr: "installations" },
  victories: { en: "victories", fr: "victoires" },
  faction: { en: "faction", fr: "faction" },
  controller: { en: "controller", fr: "contrôle" },
} satisfies Record<string, Wording>;

const TABLES = {
  "starting-hexes": { en: "Hexes at the start", fr: "Hexagones au départ" },
  "victory-size": { en: "Hexes that win the quadrant", fr: "Hexagones pour remporter le quadrant" },
  "initiative-die": { en: "Sides of the initiative die", fr: "Faces du dé d'initiative" },
  landless: { en: "Initiative of a player with no hex", fr: "Initiative d'un joueur sans hexagone" },
  infighting: { en: "Sides whose players may fight each other", fr: "Camps dont les joueurs peuvent se combattre" },
  "underdog-points": { en: "Points for each hex fewer", fr: "Points par hexagone en moins" },
  levels: { en: "Levels of advantage", fr: "Niveaux d'avantage" },
  "levels.unopposed": { en: "level against a score of 0", fr: "niveau contre un score de 0" },
  "levels.power-station": { en: "power stations: modifier a level", fr: "stations énergétiques : bonus par niveau" },
  "levels.manufactorum": { en: "manufactorums: points a level", fr: "manufactorums : points par niveau" },
  "levels.command-bunker": { en: "command bunkers: dice a level", fr: "bunkers de commandement : dés par niveau" },
  "most-dice": { en: "most dice", fr: "dés au maximum" },
  "skill-on": { en: "least roll that wins a skill", fr: "jet minimal pour une compétence" },
  capture: { en: "Capture roll", fr: "Jet de conquête" },
  dice: { en: "dice", fr: "dés" },
  near: { en: "needed next door, or with a spaceport", fr: "seuil si adjacent, ou avec un spatioport" },
  far: { en: "needed otherwise", fr: "seuil dans les autres cas" },
  "capture.moral": { en: "penalty for a moral victory", fr: "malus pour une victoire morale" },
  "earlier-try": { en: "penalty for each earlier try", fr: "malus par tentative précédente" },
  obstacles: { en: "Obstacles to a capture", fr: "Obstacles à la conquête" },
  ...OBSTACLES,
  penalty: { en: "penalty", fr: "malus" },
  features: { en: "for any of", fr: "pour l'un de ces éléments" },
  factions: { en: "Factions", fr: "Factions" },
  name: { en: "name", fr: "nom" },
  text: { en: "description", fr: "description" },
  like: { en: "plays like", fr: "se joue comme" },
  side: { en: "side", fr: "camp" },
  shield: { en: "shield penalty on its hex", fr: "malus du champ de force sur son hexagone" },
  "shield-nearby": { en: "shield penalty next to it", fr: "malus du champ de force à côté" },
  colour: { en: "colour", fr: "couleur" },
  emblem: { en: "emblem", fr: "emblème" },
};

const STATE = {
  bonuses: { en: "bonuses", fr: "bonus" },
  underdog: { en: "underdog's points", fr: "points de compensation" },
  power: { en: "power", fr: "énergie" },
  bunker: { en: "bunker dice", fr: "dés de bunker" },
  skills: { en: "skills", fr: "compétences" },
  captures: { en: "captures", fr: "conquêtes" },
  player: { en: "player", fr: "joueur" },
  hex: { en: "hex", fr: "hexagone" },
  needed: { en: "needed", fr: "seuil" },
  modifier: { en: "modifier", fr: "modificateur" },
  taken: { en: "taken", fr: "conquis" },
};

export const LABELS: Record<string, Wording> = {
  ...COLOURS,
  ...FEATURES,
  ...FACTIONS,
  ...SIDES,
  ...LANDLESS,
  ...FIGURES,
  ...TABLES,
  ...STATE,
};
