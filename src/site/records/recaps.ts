import type { Tile } from "../../core/chronicle/board.ts";
import type { Hero } from "../../core/chronicle/chronicle.ts";
import { sidesOf } from "../../core/chronicle/sides.ts";
import type { Change, PublishedBattle, PublishedTurn } from "../../core/chronicle/turn.ts";
import { isFixture } from "./bouts.ts";
import { entriesOf } from "./entries.ts";

export type NamedPlace = Pick<Tile, "at" | "name">;

/** A hero, with the turn of their first deed. */
export interface HeroCareer extends Pick<Hero, "slug" | "name" | "player" | "died"> {
  readonly since: number | undefined;
}

/** What one turn brought one player, and what it cost them. */
export interface Recap extends Pick<PublishedTurn, "number" | "open"> {
  readonly battles: readonly Pick<PublishedBattle, "number" | "title" | "verdict">[];
  readonly landWon: readonly NamedPlace[];
  readonly landLost: readonly NamedPlace[];
  readonly heroesWon: readonly HeroCareer[];
  readonly heroesLost: readonly HeroCareer[];
  readonly changes: readonly Change[];
}

/** Alone, or with their team. */
function landOf(player: string, { board }: PublishedTurn): Tile[] {
  const own = board.teams?.find(({ players }) => players.includes(player));
  return board.tiles.filter(({ owner, team }) => owner === player || (own && team === own.id));
}

/** The land that a player holds after one turn, and not after the other. */
function heldOnlyIn(turn: PublishedTurn, other: PublishedTurn, player: string): NamedPlace[] {
  const kept = new Set(landOf(player, other).map(({ at }) => at));
  return landOf(player, turn).flatMap(({ at, name }) => (kept.has(at) ? [] : { at, name }));
}

function recapOf(player: string, turn: PublishedTurn, before: PublishedTurn, heroes: readonly HeroCareer[]): Recap {
  const { number, open } = turn;
  const isIn = (battle: PublishedBattle): boolean =>
    sidesOf(battle).some((side) => side.some((army) => army.player === player));
  const own = heroes.filter((hero) => hero.player === player);
  return {
    number,
    open,
    battles: turn.battles
      .filter((battle) => isIn(battle) && !isFixture(battle))
      .map(({ number, title, verdict }) => ({ number, title, verdict })),
    landWon: heldOnlyIn(turn, before, player),
    landLost: heldOnlyIn(before, turn, player),
    heroesWon: own.filter(({ since }) => since === number),
    heroesLost: own.filter(({ died }) => died === number),
    changes: entriesOf(turn).flatMap(({ changes = [] }) => changes.filter((change) => change.player === player)),
  };
}

export const isUneventful = ({ battles, landWon, landLost, heroesWon, heroesLost, changes }: Recap): boolean =>
  [battles, landWon, landLost, heroesWon, heroesLost, changes].every(({ length }) => length === 0);

/** The open turn, if it has touched the player yet, then the last finished turn that they played in. */
export function recapsOf(player: string, turns: readonly PublishedTurn[], heroes: readonly HeroCareer[]): Recap[] {
  const [first, ...told] = turns.slice(turns.at(-1)?.open ? -3 : -2);
  if (!first) return [];
  return told
    .flatMap((turn, index) =>
      turn.standings.some((standing) => standing.player === player)
        ? recapOf(player, turn, told[index - 1] ?? first, heroes)
        : [],
    )
    .filter((recap) => !(recap.open && isUneventful(recap)))
    .reverse();
}
