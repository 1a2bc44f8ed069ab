import { EVERYONE, type PlayerId, type Value } from "../../kit.ts";
import { rulesOf, type Turn } from "./game.ts";
import { says } from "./messages/battles.ts";

/** The top rung is 1. */
export const rungOf = (turn: Turn, player: PlayerId): number => turn.state.ladder.indexOf(player) + 1;

/** Stops at either end. Those passed shift by one. */
export function putOnRung(turn: Turn, player: PlayerId, rung: number): void {
  const others = turn.state.ladder.filter((other) => other !== player);
  others.splice(Math.max(rung - 1, 0), 0, player);
  turn.state.ladder = others;
}

export function climb(turn: Turn, player: PlayerId, rungs: number): void {
  if (rungs === 0) return;
  const was = rungOf(turn, player);
  putOnRung(turn, player, was - rungs);
  const rung = rungOf(turn, player);
  if (rung !== was) turn.tell(EVERYONE, (rung < was ? says.climbed : says.fell)({ player, rung }));
}

/** A battle is between two players who are at most `reach` rungs apart. */
export function ladderObjection(turn: Turn, players: readonly PlayerId[]): Value | undefined {
  const { ladder } = rulesOf(turn);
  if (!ladder) return undefined;
  const [one = "", other = ""] = players;
  if (players.length > 2) return says.ladderDuel();
  const apart = Math.abs(rungOf(turn, one) - rungOf(turn, other));
  return apart > ladder.reach ? says.outOfReach({ players, apart, reach: ladder.reach }) : undefined;
}

/** If the lower wins, they swap, or the winner takes the loser's rung and those between go down one. */
export function challenge(turn: Turn, winners: readonly PlayerId[], losers: readonly PlayerId[]): void {
  const { ladder } = rulesOf(turn);
  const [[winner], [loser]] = [winners, losers];
  if (!ladder || winner === undefined || loser === undefined || winners.length + losers.length > 2) return;
  const [lower, higher] = [rungOf(turn, winner), rungOf(turn, loser)];
  if (lower < higher) return;
  climb(turn, winner, lower - higher);
  if (ladder.win === "swap") climb(turn, loser, rungOf(turn, loser) - lower);
}
