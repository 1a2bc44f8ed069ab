import { expect, test } from "vitest";
import { sum } from "../../core/engine/world.ts";
import { playCampaign } from "../../testing/players/wizards-of-grob.ts";
import { PARTS, wizardOf } from "./game.ts";
import { globesOf } from "./territory.ts";

/** `GAMES=300` makes the larger run whose figures are in the manual, and prints them. */
const GAMES = Number(process.env.GAMES ?? 8);
const TURNS = 10;

const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

async function contest(players: number, seed: number) {
  const holders: number[] = [];
  const lost = { killed: 0, razed: 0 };
  let seats = [];
  const each = (turn) => {
    holders.push(...globesOf(turn).map((globe) => globe.holders.length));
    lost.killed += turn.state.round.killed.length;
    lost.razed += turn.state.round.razed.length;
    const winners = turn.world.ending?.winners ?? [];
    seats = turn.world.players.map((player) => ({
      score: wizardOf(turn, player).parts / PARTS,
      wins: winners.includes(player) ? 1 / winners.length : 0,
    }));
  };
  await playCampaign({ seed, players, turns: TURNS, each });
  const share = (isSo) => holders.filter(isSo).length / holders.length;
  return { seats, ...lost, held: share((count) => count === 1), contested: share((count) => count > 1) };
}

test.each([2, 3, 4, 5, 6])(
  "the default board makes a game for %i wizards",
  { timeout: GAMES * 10_000 },
  async (players) => {
    const games = [];
    for (let seed = 1; seed <= GAMES; seed++) games.push(await contest(players, seed));
    const [held, contested, killed, razed] = ["held", "contested", "killed", "razed"].map((key) =>
      mean(games.map((game) => game[key])),
    );
    const bySeat = (key) => games[0].seats.map((_, seat) => games.map(({ seats }) => seats[seat][key]));
    const [scores, wins] = ["score", "wins"].map((key) => bySeat(key).map(mean));
    if (process.env.GAMES) {
      const percent = (share) => `${Math.round(share * 100)}%`;
      const figures = [held, contested].map(percent).concat(killed.toFixed(0), razed.toFixed(0));
      const seats = [wins.map(percent), scores.map((score) => score.toFixed(1))].map((row) => row.join(", "));
      process.stdout.write(`| ${[players, ...figures, ...seats].join(" | ")} |\n`);
    }
    expect(held).toBeGreaterThan(0.15);
    expect(contested).toBeGreaterThan(0.05);
    expect(Math.min(killed, razed)).toBeGreaterThan(1);
    // No seat scores 5% more or less than the rest, beyond what three standard errors of luck explain.
    const average = mean(scores);
    const spread = Math.sqrt(mean(bySeat("score").flatMap((all, seat) => all.map((one) => (one - scores[seat]) ** 2))));
    for (const score of scores)
      expect(Math.abs(score - average)).toBeLessThan(0.05 * average + (3 * spread) / Math.sqrt(GAMES));
  },
);
