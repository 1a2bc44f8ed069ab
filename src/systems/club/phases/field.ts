import { type Army, everyoneIn, opponentsOf, type PlaceId, type PlayerId, type Sides, sidesIn } from "../../../kit.ts";
import { standoffsOf } from "../banners.ts";
import { workingOf } from "../books.ts";
import type { Field } from "../formulas/names.ts";
import type { Banner, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/battles.ts";
import type { Reckoning } from "../reckoning.ts";
import { areFriends } from "../teams.ts";

/** The banners as they stand before the turn's first battle, which fixes `support` and `fortified`. */
export type Lines = readonly Readonly<Banner & { owesBattle: boolean }>[];

export function linesOf(turn: Turn): Lines {
  const contested = standoffsOf(turn).map(({ at }) => at);
  return turn.state.banners.map((banner) => ({ ...banner, owesBattle: contested.includes(banner.at) }));
}

export interface Meeting {
  readonly sides: Sides;
  readonly here: PlaceId | undefined;
  readonly order?: BattleOrder;
}

/** A battle as formulas read it, before it has a winner. */
export function fieldOf(turn: Turn, lines: Lines, { sides, here, order }: Meeting): Field {
  const supporting = lines.filter(
    ({ at, owesBattle }) => !owesBattle && here !== undefined && turn.map.touch(here, at),
  );
  return {
    attackers: sides.between ? [] : sides.attackers,
    winners: [],
    rivalsOf: (player) => opponentsOf(sides, player),
    scoreOf: (player) => order?.score?.[sidesIn(sides).findIndex((side) => side.includes(player))] ?? 0,
    numberOf: (name, player) => order?.numbers?.get(name)?.get(player) ?? 0,
    supportOf: (player) => supporting.filter((banner) => areFriends(turn, player, banner.player)).length,
    isFortified: (player) =>
      lines.some((banner) => banner.player === player && banner.at === here && banner.isFortified),
  };
}

/** Each player's points: the battle's own `points`, else those `kept` from an earlier turn, else the `army` formula. */
export function armiesOf(
  now: Reckoning,
  field: Field,
  { sides, here, order }: Meeting,
  kept?: ReadonlyMap<PlayerId, Army>,
): Map<PlayerId, Army> {
  const { army } = now.rules;
  const armyOf = (player: PlayerId): Army => {
    const points = order?.points ?? kept?.get(player)?.points;
    if (points !== undefined || !army) return { points };
    const about = { player, here, field };
    const working = workingOf(now, says.army(), army, about);
    return { points: now.value(army, about), effects: working.map(({ text }) => text) };
  };
  return new Map(now.turn.inCampaignOrder(everyoneIn(sides)).map((player) => [player, armyOf(player)]));
}

export const pointsOf = (armies: ReadonlyMap<PlayerId, Army>): [PlayerId, number][] =>
  [...armies].flatMap(([player, { points }]) => (points === undefined ? [] : [[player, points]]));
