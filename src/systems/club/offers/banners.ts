import { chanceOf, d6, type Need, type Offer, type PlayerId } from "../../../kit.ts";
import { postsOf } from "../banners.ts";
import { rulesOf, type Turn } from "../game.ts";
import { hasTag, RAZED } from "../land.ts";
import { says } from "../messages/banners.ts";
import { BANNER_ORDERS } from "../messages/terms.ts";
import { describeOrder, isRough } from "../phases/orders.ts";
import { turnAt } from "./moments.ts";

/** For each banner that has no order yet. */
export function bannerOffers(turn: Turn, player: PlayerId): Offer[] {
  const then = turnAt(turn, "orders");
  const given = turn.orders.orders?.get(player) ?? [];
  if (!then || given === "pass") return [];
  const ordered = given.map(({ banner }) => banner);
  const roughOdds = chanceOf(d6(), rulesOf(turn).banners?.roughRoll ?? 0);
  return postsOf(then, player)
    .filter((at) => !ordered.includes(at))
    .flatMap((banner) => {
      const offer = (order: { move: string } | { do: keyof typeof BANNER_ORDERS }): Offer => ({
        action: "do" in order ? BANNER_ORDERS[order.do] : says.march(),
        piece: { id: banner, name: says.bannerAt({ hex: banner }), at: banner },
        at: "do" in order ? banner : order.move,
        text: describeOrder({ banner, ...order }),
        edit: { op: "append", path: ["orders", player], value: { banner, ...order } },
        blanks: [],
        odds: "move" in order && isRough(then, order.move) ? roughOdds : undefined,
      });
      const deeds = hasTag(then, banner, RAZED)
        ? (["hold", "recover"] as const)
        : (["hold", "fortify", "raze"] as const);
      return [
        ...then.map.neighbours(banner).map((move) => offer({ move })),
        ...deeds.map((deed) => offer({ do: deed })),
      ];
    });
}

const decisions = (owed: readonly Need[]) =>
  owed.flatMap((need) =>
    need.kind === "decision" ? need.candidates.map((hex) => ({ hex, path: need.slot.path })) : [],
  );

export const retreatOffers = (owed: readonly Need[]): Offer[] =>
  decisions(owed).map(({ hex, path }) => ({
    action: says.retreat(),
    at: hex,
    text: says.retreatTo({ hex }),
    edit: { op: "set", path, value: hex },
    blanks: [],
  }));

export const disbandOffers = (_turn: Turn, _player: PlayerId, owed: readonly Need[]): Offer[] =>
  decisions(owed).map(({ hex, path }) => ({
    action: says.disband(),
    at: hex,
    text: says.disbandAt({ hex }),
    edit: { op: "append", path, value: hex },
    blanks: [],
  }));
