import type { Phase } from "../../kit.ts";
import type { Equinox, MightyEmpires, Turn, War } from "./game.ts";
import { hasLand } from "./land.ts";
import { PHASES, SEASONS } from "./messages/terms.ts";
import { battleOffers, challengeOffers, winterWarOffers } from "./offers/battles.ts";
import { advanceChoices, characterOffers } from "./offers/characters.ts";
import { conquestOffers, pointsBudget } from "./offers/conquest.ts";
import {
  agentsVictims,
  eventOffers,
  goldBudget,
  rebelSeats,
  spellBudget,
  spellOffers,
  spellTargets,
  winterOffers,
} from "./offers/seasons.ts";
import { advanceCharacters } from "./phases/advances.ts";
import { fightSummer, fightWinter } from "./phases/battles.ts";
import { issueChallenges } from "./phases/challenges.ts";
import { CONQUESTS, spendEmpirePoints } from "./phases/conquest.ts";
import { pickEvents } from "./phases/events.ts";
import { rank } from "./phases/rank.ts";
import { collectTolls, workMines } from "./phases/revenue.ts";
import { castSpells } from "./phases/spells.ts";
import { levyTaxes } from "./phases/taxes.ts";
import { endureWinter } from "./phases/winter.ts";
import { sampleOf } from "./samples.ts";
import { takeRecruits } from "./setup.ts";

interface Traits extends Pick<Phase<MightyEmpires>, "budgets" | "foresees" | "prelude"> {
  readonly season?: keyof typeof SEASONS;
  /** The house rule that can switch the phase off. */
  readonly needs?: "seasons" | "sea" | "characters";
  readonly otherKey?: string;
  readonly offers?: Phase<MightyEmpires>["offers"];
}

function phase(key: keyof typeof PHASES, play: (turn: Turn) => void, traits: Traits): Phase<MightyEmpires> {
  const { season, needs, otherKey, offers, ...rest } = traits;
  return {
    keys: otherKey ? [key, otherKey] : [key],
    title: PHASES[key],
    season: (tables) => (season && tables.seasons ? SEASONS[season] : undefined),
    isSecret: false,
    offBy: (tables) => (needs && !tables[needs] ? needs : undefined),
    sample: (turn) => sampleOf(key, turn),
    offers(turn, player, owed) {
      const choices = owed.filter(({ kind }) => kind === "orders" || kind === "decision");
      return offers && hasLand(turn, player) ? offers(turn, player, choices) : [];
    },
    ...rest,
    play,
  };
}

const equinox = (season: Equinox): Phase<MightyEmpires> =>
  phase(season, (turn) => castSpells(turn, season), {
    season,
    needs: "seasons",
    offers: (turn, player, owed) => spellOffers(turn, player, owed, season),
    budgets: (turn, player) => spellBudget(turn, player, season),
    foresees: (turn, player) => spellTargets(turn, player, season),
  });

const conquest = (season: War, traits?: Traits): Phase<MightyEmpires> =>
  phase(CONQUESTS[season], (turn) => spendEmpirePoints(turn, season), {
    ...traits,
    season,
    offers: (turn, player, owed) => conquestOffers(turn, player, owed, season),
    budgets: (turn, player) => pointsBudget(turn, player, season),
  });

/** A turn is a year. */
export const YEAR: readonly Phase<MightyEmpires>[] = [
  phase("ties", rank, { otherKey: "order" }),
  equinox("spring"),
  phase("events", pickEvents, { season: "summer", offers: eventOffers, foresees: agentsVictims }),
  phase("mines", workMines, { season: "summer", otherKey: "income" }),
  phase("ports", collectTolls, { season: "summer", needs: "sea" }),
  phase("challenges", issueChallenges, { season: "summer", offers: challengeOffers }),
  phase("battles", fightSummer, { season: "summer", offers: battleOffers, budgets: goldBudget }),
  conquest("summer"),
  equinox("autumn"),
  phase("winter-battles", fightWinter, { season: "winter", needs: "seasons", offers: winterWarOffers }),
  conquest("winter", { needs: "seasons" }),
  phase("winter", endureWinter, { season: "winter", needs: "seasons", offers: winterOffers, foresees: rebelSeats }),
  phase("taxes", levyTaxes, { season: "winter", needs: "seasons" }),
  phase("advances", advanceCharacters, {
    season: "winter",
    needs: "characters",
    offers: characterOffers,
    foresees: advanceChoices,
    prelude: { key: "recruits", play: takeRecruits },
  }),
];
