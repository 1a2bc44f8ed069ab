import { known, type PlaceId, type PlayerId } from "../../kit.ts";
import { memberOf, type Purse, rulesOf, type Turn } from "./game.ts";
import { type Figure, within } from "./rules/model.ts";

/** One player's figure, at a place if it is kept `per: place`. */
export interface Account {
  readonly player: PlayerId;
  readonly figure: Figure;
  readonly here?: PlaceId | undefined;
}

/** A player with no team has their own figures `per: team`. */
function purseOf(turn: Turn, { player, figure }: Account): Purse {
  const { team, purse } = memberOf(turn, player);
  return figure.per === "team" && team !== undefined ? known(turn.state.teams, team).purse : purse;
}

export function heldIn(turn: Turn, account: Account): number {
  const { player, figure, here } = account;
  const local = figure.per === "place" && here !== undefined ? memberOf(turn, player).atPlaces.get(here) : undefined;
  return local?.get(figure.id) ?? purseOf(turn, account).get(figure.id) ?? within(figure, figure.start);
}

export function putIn(turn: Turn, account: Account, value: number): void {
  const { player, figure, here } = account;
  const { atPlaces } = memberOf(turn, player);
  if (figure.per !== "place") purseOf(turn, account).set(figure.id, value);
  else if (here !== undefined) atPlaces.set(here, (atPlaces.get(here) ?? new Map()).set(figure.id, value));
}

/** Gives everyone the figures that they lack, and holds all within limits that may be new. */
export function openPurses(turn: Turn): void {
  const { members, teams } = turn.state;
  for (const figure of rulesOf(turn).figures.values()) {
    const hold = (purse: Purse): Purse => purse.set(figure.id, within(figure, purse.get(figure.id) ?? figure.start));
    for (const { purse } of [...members.values(), ...teams.values()]) hold(purse);
    for (const { atPlaces } of members.values())
      for (const purse of atPlaces.values()) if (purse.has(figure.id)) hold(purse);
  }
}
