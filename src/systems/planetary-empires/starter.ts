import { catalogue, type Founding, type Passage, type Starter } from "../../kit.ts";
import { FACTIONS } from "./messages/terms.ts";
import { NEWCOMERS, NICKNAMES } from "./nicknames.ts";
import { standardFactions, type Tables } from "./tables.ts";

const says = catalogue({
  pitch: {
    en: "a world's conquest in the far future, one battle each a turn",
    fr: "la conquête d'une planète dans un lointain futur, une bataille par joueur et par tour",
  },
  faction: {
    en: "One of {factions:or}. Players of order never fight each other.",
    fr: "Au choix : {factions:or}. Les joueurs de l'Ordre ne s'affrontent jamais entre eux.",
  },
  hexes: {
    en: "In the order that their flags were placed, each touching an earlier one.",
    fr: "Dans l'ordre où les drapeaux ont été posés, chacun touchant l'un des précédents.",
  },
  buildings: {
    en: "Everyone has the same installations, and the Imperial Guard its spaceport besides.",
    fr: "Tous ont les mêmes installations, et la Garde impériale son spatioport en plus.",
  },
  specials: {
    en: "Nobody owns a special hex: each turn a die gives it, and its installations, to a player.",
    fr: "Un hexagone spécial n'est à personne : à chaque tour, un dé l'attribue à un joueur, avec ses installations.",
  },
});

const factions = Object.keys(FACTIONS);

/** Order and disorder in turn, so that everyone has an enemy. */
const SEATING = ["imperial-guard", "necrons", "space-marines", "dark-eldar", "space-wolves", "daemons"];
const INSTALLATIONS = ["command-bunker", "power-station", "manufactorum", "shield-generator"];
/** One die must be able to give a special hex to any player. */
const FACES = 6;

function setup(founding: Founding): Passage[] {
  const built = founding.founders.flatMap(({ hexes, people }) =>
    [...INSTALLATIONS, ...(people === "imperial-guard" ? ["spaceport"] : [])].map(
      (installation, index) => `  ${hexes[index]}: ${installation}`,
    ),
  );
  const prize = founding.founders.length <= FACES ? founding.crossroads : undefined;
  if (!prize) return [{ note: says.buildings(), lines: ["buildings:", ...built] }];
  return [
    { note: says.buildings(), lines: ["buildings:", ...built, `  ${prize.at}: manufactorum`] },
    { note: says.specials(), lines: ["specials:", `  ${prize.at}: { name: ${prize.name} }`] },
  ];
}

export const starterOf = (tables: Tables): Starter => ({
  pitch: says.pitch(),
  country: {
    // Only owned hexes can be won, so there is little else.
    room: 9,
    home: ["ruins", "plains", "plains", "wasteland", "forest", "defence-line"],
    instead: { hill: "wasteland" },
  },
  houseRules: [`victory-size: ${tables["victory-size"]}`],
  peoples: {
    key: "faction",
    table: "factions",
    standard: factions,
    newcomers: NEWCOMERS,
    nicknames: NICKNAMES,
    spare: SEATING,
  },
  player: ({ people, hexes }) => [
    { note: says.faction({ factions: standardFactions.shown }), lines: [`faction: ${people}`] },
    { note: says.hexes(), lines: [`hexes: [${hexes.join(", ")}]`] },
  ],
  setup,
});
