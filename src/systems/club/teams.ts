import { type PlayerId, Spelling } from "../../kit.ts";
import { memberOf, type Turn } from "./game.ts";
import { kinds } from "./messages/terms.ts";

export const teamNames = ({ state: { teams } }: Turn): Spelling =>
  new Spelling(kinds.team, teams.keys(), (id) => [teams.get(id)?.name ?? id]);

/** In campaign order. */
export const membersOf = (turn: Turn, team: string): PlayerId[] =>
  turn.world.players.filter((player) => memberOf(turn, player).team === team);

/** A player with their team-mates, in campaign order. */
export function campOf(turn: Turn, player: PlayerId): PlayerId[] {
  const { team } = memberOf(turn, player);
  return team === undefined ? [player] : membersOf(turn, team);
}

/** Each team that has players, and each player who has no team. */
export const campsOf = (turn: Turn): PlayerId[][] =>
  turn.world.players
    .map((player) => campOf(turn, player))
    .filter(([first], index) => first === turn.world.players[index]);

export function areFriends(turn: Turn, one: PlayerId, other: PlayerId): boolean {
  const { team } = memberOf(turn, one);
  return one === other || (team !== undefined && team === memberOf(turn, other).team);
}
