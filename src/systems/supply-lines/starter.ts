import {
  catalogue,
  type Founder,
  Guide,
  type Language,
  type Passage,
  quoted,
  type RosterRules,
  Spelling,
  type Starter,
} from "../../kit.ts";
import { compositionObjection } from "./composition.ts";
import { army } from "./keys.ts";
import { KEYS } from "./messages/keys.ts";
import { type Ground, kinds, TYPES, type UnitType } from "./messages/terms.ts";
import type { Tables } from "./tables.ts";

const says = catalogue({
  pitch: {
    en: "secret armies, supply and spies on a map to explore",
    fr: "des armées secrètes, du ravitaillement et des espions sur une carte à explorer",
  },
  lands: {
    en: "Everyone starts with equally many hexes. The rest of the map is secret until it is explored.",
    fr: "Tous commencent avec autant d'hexagones. Le reste de la carte est secret tant qu'il n'est pas exploré.",
  },
  armies: {
    en: "Replace these units with the player's own, up to {points} points in all; `chronicle import roster` reads BattleScribe and New Recruit. An army marches on its `reserve`.",
    fr: "Remplacez ces unités par celles du joueur, jusqu'à {points} points en tout ; `chronicle import roster` lit BattleScribe et New Recruit. Une armée se déplace en dépensant sa `réserve`.",
  },
});

/** Each unit has a share of its player's points. Two armies, so that one can explore while the other fights. */
const ARMIES = [
  {
    id: { en: "host", fr: "ost" },
    name: { en: "The Host", fr: "L'Ost" },
    units: [
      { en: "Captain", fr: "Capitaine", type: "hero", share: 0.1 },
      { en: "Spearmen", fr: "Lanciers", type: "core", share: 0.2 },
      { en: "Archers", fr: "Archers", type: "core", share: 0.15 },
      { en: "Knights", fr: "Chevaliers", type: "special", share: 0.2 },
    ],
  },
  {
    id: { en: "vanguard", fr: "avant-garde" },
    name: { en: "The Vanguard", fr: "L'Avant-garde" },
    units: [
      { en: "Pathfinder", fr: "Pisteur", type: "hero", share: 0.05 },
      { en: "Outriders", fr: "Cavaliers", type: "core", share: 0.15 },
      { en: "Scouts", fr: "Éclaireurs", type: "core", share: 0.15 },
    ],
  },
] as const;
const RESERVE = 3;

function armiesOf({ id: player, name: realm }: Founder, tables: Tables, language: Language): Passage {
  const points = tables["army-points"];
  const lines = ARMIES.flatMap(({ id, name, units }) => [
    `  ${player}-${id[language]}:`,
    `    name: ${quoted(`${name[language]} (${realm})`)}`,
    `    reserve: ${RESERVE}`,
    "    units:",
    ...units.map(
      (unit) => `      ${unit[language]}: { type: ${unit.type}, points: ${Math.round(points * unit.share)} }`,
    ),
  ]);
  return { note: says.armies({ points }), lines: ["armies:", ...lines] };
}

/** Army books head their sections in the plural. */
const HEADINGS: Readonly<Record<UnitType, readonly string[]>> = {
  lord: ["lords", "seigneurs"],
  hero: [
    "heroes",
    "character",
    "characters",
    "special characters",
    "personnage",
    "personnages",
    "personnages spéciaux",
  ],
  core: ["troops", "troupes"],
  special: ["specials", "spéciales", "spéciaux"],
  rare: ["rares"],
};

const rosterRulesOf = (tables: Tables): RosterRules => ({
  types: new Spelling(kinds.type, Object.keys(TYPES) as UnitType[], (type) => [
    TYPES[type].fr,
    ...HEADINGS[type],
  ]).writtenAs((type) => TYPES[type].fr),
  guide: Guide.to(army, KEYS),
  commonest: "core",
  objectionTo: (name, units) =>
    compositionObjection(tables, {
      name,
      units: new Map(units.map((unit) => [unit.name, { ...unit, type: unit.type as UnitType }])),
    }),
});

export const starterOf = (tables: Tables): Starter => ({
  pitch: says.pitch(),
  country: {
    room: 15,
    home: ["valley", "village", "valley"],
    instead: { river: "river", farmland: "valley", marsh: "valley", hill: "mountain" },
    scattered: { village: 0.1, fortress: 0.06 },
    wealth: { of: (terrain) => tables.yields[terrain as Ground], pliable: ["desert", "mountain", "valley", "village"] },
  },
  houseRules: [`army-points: ${tables["army-points"]}`, `game-master: ${tables["game-master"]}`],
  player(founder, { language }) {
    const [capital, ...others] = founder.hexes;
    const lands = [`capital: ${capital}`, `hexes: [${others.join(", ")}]`];
    return [{ note: says.lands(), lines: lands }, armiesOf(founder, tables, language)];
  },
  rosterRules: rosterRulesOf(tables),
});
