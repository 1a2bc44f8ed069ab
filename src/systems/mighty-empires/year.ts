import type { Phase } from "../../kit.ts";
import type { MightyEmpires, Turn } from "./game.ts";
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
import { sampleOf } from "./samples.ts";

interface Traits {
  readonly season?: keyof typeof SEASONS;
  /** The house rule that can switch the phase off. */
  readonly needs?: "seasons" | "sea" | "characters";
  readonly otherKey?: string;
}

function phase(key: keyof typeof PHASES, play: (turn: Turn) => void, traits: Traits): Phase<MightyEmpires> {
  const { season, needs, otherKey } = traits;
  return {
    keys: otherKey ? [key, otherKey] : [key],
    title: PHASES[key],
    season: (tables) => (season && tables.seasons ? SEASONS[season] : undefined),
    isSecret: false,
    offBy: (tables) => (needs && !tables[needs] ? needs : undefined),
    sample: (turn) => sampleOf(key, turn),
    play,
  };
}

/** A turn is a year. */
export const YEAR: readonly Phase<MightyEmpires>[] = [
  phase("ties", rank, { otherKey: "order" }),
  phase("spring", (turn) => castSpells(turn, "spring"), { season: "spring", needs: "seasons" }),
  phase("events", pickEvents, { season: "summer" }),
  phase("mines", workMines, { season: "summer", otherKey: "income" }),
  phase("ports", collectTolls, { season: "summer", needs: "sea" }),
  phase("challenges", issueChallenges, { season: "summer" }),
  phase("battles", fightSummer, { season: "summer" }),
  phase("conquest", (turn) => spendEmpirePoints(turn, "summer"), { season: "summer" }),
  phase("autumn", (turn) => castSpells(turn, "autumn"), { season: "autumn", needs: "seasons" }),
  phase("winter-battles", fightWinter, { season: "winter", needs: "seasons" }),
  phase("winter-conquest", (turn) => spendEmpirePoints(turn, "winter"), { season: "winter", needs: "seasons" }),
  phase("winter", endureWinter, { season: "winter", needs: "seasons" }),
  phase("taxes", levyTaxes, { season: "winter", needs: "seasons" }),
  phase("advances", advanceCharacters, { season: "winter", needs: "characters" }),
];
