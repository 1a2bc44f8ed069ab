import type { PlaceId, PlayerId } from "../../kit.ts";
import type { Banner, Turn } from "./game.ts";
import { give } from "./land.ts";
import type { Reckoning } from "./reckoning.ts";
import { areFriends } from "./teams.ts";

export const bannersAt = (turn: Turn, at: PlaceId): Banner[] => turn.state.banners.filter((banner) => banner.at === at);

export const bannerAt = (turn: Turn, at: PlaceId): Banner | undefined => bannersAt(turn, at)[0];

export const bannerOf = (turn: Turn, player: PlayerId, at: PlaceId): Banner | undefined =>
  bannersAt(turn, at).find((banner) => banner.player === player);

/** Where a player's banners stand, in map order. */
export const postsOf = (turn: Turn, player: PlayerId): PlaceId[] =>
  turn.map.sorted(turn.state.banners.flatMap((banner) => (banner.player === player ? [banner.at] : [])));

export function raise(turn: Turn, player: PlayerId, at: PlaceId): void {
  turn.state.banners = [...turn.state.banners, { player, at, isFortified: false, hasMoved: false }];
}

export function remove(turn: Turn, banner: Banner | undefined): void {
  turn.state.banners = turn.state.banners.filter((other) => other !== banner);
}

/** It is fortified until it leaves. */
export function moveTo(banner: Banner, at: PlaceId): void {
  Object.assign(banner, { at, isFortified: false, hasMoved: true });
}

/** A banner takes its place, unless that is an ally's. */
export function occupy(now: Reckoning, { player, at }: Banner): void {
  if (!now.isFriendly(player, at)) give(now.turn, at, player);
}

/** Two hostile banners in one place, in campaign order. They owe a battle there. */
export interface Standoff {
  readonly at: PlaceId;
  readonly banners: readonly [Banner, Banner];
}

/** In map order. */
export function standoffsOf(turn: Turn): Standoff[] {
  const seat = ({ player }: Banner): number => turn.world.players.indexOf(player);
  return turn.map.sorted(new Set(turn.state.banners.map(({ at }) => at))).flatMap((at) => {
    const [one, other] = bannersAt(turn, at).sort((a, b) => seat(a) - seat(b));
    return one && other && !areFriends(turn, one.player, other.player) ? [{ at, banners: [one, other] as const }] : [];
  });
}
