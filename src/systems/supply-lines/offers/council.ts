import type { Offer, PlayerId } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { hasPassage } from "../land.ts";
import { says } from "../messages/offers.ts";
import { yetToVote } from "../phases/council.ts";
import { offer } from "./parts.ts";

export function votes(turn: Turn, player: PlayerId): Offer[] {
  const { weather } = turn.orders;
  if (!weather || !yetToVote(turn, weather).includes(player)) return [];
  return (["approved-by", "refused-by"] as const).map((side) =>
    offer(says[side](), { op: "append", path: ["weather", side], value: player }),
  );
}

export function treaties(turn: Turn, by: PlayerId): Offer[] {
  return turn.world.players
    .filter((player) => player !== by)
    .map((player) => {
      const verb = hasPassage(turn, player, by) ? "revoke" : "grant";
      return offer(says[verb]({ player }), { op: "append", path: ["passage"], value: { [verb]: player, by } });
    });
}
