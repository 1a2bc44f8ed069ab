import type { Phase } from "../../engine/system.ts";
import type { MightyEmpires, Turn } from "./game.ts";
import { inPlay } from "./land.ts";
import { PHASES, SEASONS } from "./messages/terms.ts";
import { advanceCharacters } from "./phases/advances.ts";
import { fightSummer, fightWinter } from "./phases/battles.ts";
import { issueChallenges } from "./phases/challenges.ts";
import { spendEmpirePoints } from "./phases/conquest.ts";
import { pickEvents } from "./phases/events.ts";
import { rank } from "./phases/rank.ts";
import { collectTolls, workMines } from "./phases/revenue.ts";
import { castSpells } from "./phases/spells.ts";
import { levyTaxes } from "./phases/taxes.ts";
import { endureWinter } from "./phases/winter.ts";
import { raceOf } from "./races.ts";

type Switch = "seasons" | "sea" | "characters";

interface Extras {
  readonly season?: keyof typeof SEASONS;
  readonly needs?: Switch;
  readonly otherKey?: string;
  /** Given the first two players. */
  readonly sample?: (first: string, second: string, turn: Turn) => string;
}

function phase(
  key: keyof typeof PHASES,
  play: (turn: Turn) => void,
  { season, needs, otherKey, sample }: Extras,
): Phase<MightyEmpires> {
  return {
    keys: otherKey ? [key, otherKey] : [key],
    title: PHASES[key],
    season: (tables) => (season && tables.seasons ? SEASONS[season] : undefined),
    isSecret: false,
    offBy: (tables) => (needs && !tables[needs] ? needs : undefined),
    sample(turn) {
      const [first = "a", second = "b"] = inPlay(turn);
      return sample?.(first, second, turn) ?? "";
    },
    play,
  };
}

const spell =
  (key: string) =>
  (player: string): string =>
    `${key}:\n  ${player}: { roll: 4, target: A1, range: [3, 4] }`;
const battle = (key: string, attacker: string, defender: string): string =>
  `${key}:\n  - attacker: ${attacker}\n    defender: ${defender}\n    winner: ${attacker}\n    result: minor`;
const conquest = (key: string, player: string): string =>
  `${key}:\n  ${player}:\n    - claim: A1\n    - conquer: B1\n    - raid: [3, 4]`;

function inWinterWar(write: (undead: string, victim: string) => string): Extras {
  const sample = (first: string, second: string, turn: Turn): string => {
    const undead = inPlay(turn).find((player) => raceOf(turn, player)["winter-war"]);
    return undead === undefined ? "" : write(undead, undead === first ? second : first);
  };
  return { season: "winter", needs: "seasons", sample };
}

/** A turn is a year. */
export const YEAR: readonly Phase<MightyEmpires>[] = [
  phase("ties", rank, { otherKey: "order" }),
  phase("spring", (turn) => castSpells(turn, "spring"), {
    season: "spring",
    needs: "seasons",
    sample: spell("spring"),
  }),
  phase("events", pickEvents, {
    season: "summer",
    sample: (a, b) => `events:\n  ${a}: land-grab\n  ${b}: { event: diplomacy, target: ${a} }`,
  }),
  phase("mines", workMines, { season: "summer", otherKey: "income" }),
  phase("ports", collectTolls, { season: "summer", needs: "sea" }),
  phase("challenges", issueChallenges, { season: "summer", sample: (a, b) => `challenges:\n  ${a}: ${b}` }),
  phase("battles", fightSummer, { season: "summer", sample: (a, b) => battle("battles", a, b) }),
  phase("conquest", (turn) => spendEmpirePoints(turn, "summer"), {
    season: "summer",
    sample: (a) => conquest("conquest", a),
  }),
  phase("autumn", (turn) => castSpells(turn, "autumn"), {
    season: "autumn",
    needs: "seasons",
    sample: spell("autumn"),
  }),
  phase(
    "winter-battles",
    fightWinter,
    inWinterWar((undead, victim) => battle("winter-battles", undead, victim)),
  ),
  phase(
    "winter-conquest",
    (turn) => spendEmpirePoints(turn, "winter"),
    inWinterWar((undead) => conquest("winter-conquest", undead)),
  ),
  phase("winter", endureWinter, { season: "winter", needs: "seasons" }),
  phase("taxes", levyTaxes, { season: "winter", needs: "seasons" }),
  phase("advances", advanceCharacters, {
    season: "winter",
    needs: "characters",
    sample: (_, __, { state }) =>
      [...state.characters.keys()]
        .slice(0, 1)
        .map((id) => `advances:\n  - { character: ${id}, roll: 7, choose: WS }`)
        .join(""),
  }),
];
