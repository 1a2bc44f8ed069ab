import { duelOf, everyoneIn, type Need, type Offer, type PlayerId, unlessPassed, writtenSides } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { says as actionSays } from "../messages/actions.ts";
import { says } from "../messages/battles.ts";
import { takeAll } from "../phases/actions.ts";
import { Front, objectionTo } from "../phases/battles.ts";
import { Reckoning } from "../reckoning.ts";
import { areFriends } from "../teams.ts";
import { offersOfActions } from "./actions.ts";
import { retreatOffers } from "./banners.ts";
import { turnAt } from "./moments.ts";

/** What a player can do under the `then` of each battle that they have fought. It plays the battles again. */
function aftermathOffers(turn: Turn, player: PlayerId): Offer[] {
  const front = new Front(turn);
  const offers: Offer[] = [];
  for (const [index, order] of (turn.orders.battles ?? []).entries()) {
    turn.carryOut([], order, () => {
      const sides = writtenSides(order);
      const after = front.fight(order, sides);
      for (const actor of after ? turn.inCampaignOrder(everyoneIn(sides)) : []) {
        takeAll(turn, actor, unlessPassed(order.then?.get(actor) ?? "pass") ?? [], after);
        const open = actor === player ? offersOfActions(turn, player, ["battles", index, "then", player], after) : [];
        offers.push(
          ...open.map((offer) => ({
            ...offer,
            text: actionSays.afterBattle({ action: offer.text, number: index + 1 }),
          })),
        );
      }
    });
  }
  return offers;
}

/** A battle against any rival within reach: at no place, or at one that can be attacked. */
function attackOffers(turn: Turn, attacker: PlayerId): Offer[] {
  const now = new Reckoning(turn);
  const isLegal = (defender: PlayerId, here?: string): boolean =>
    !objectionTo(now, { sides: duelOf({ attacker, defender }), here });
  const rivals = turn.world.players.filter((other) => !areFriends(turn, attacker, other) && isLegal(other));
  const [defender] = rivals;
  if (defender === undefined) return [];
  const path = ["battles"];
  const anywhere = rivals.map((player): Offer => {
    const edit = { op: "append", path, value: { attacker, defender: player } } as const;
    return { action: says.attack(), text: says.attackOn({ player }), edit, blanks: [] };
  });
  const places = turn.map.ids.filter((at) => isLegal(defender, at));
  const atPlaces = places.map((at): Offer => {
    const holder = rivals.find((rival) => now.holders(at).includes(rival));
    return {
      action: says.attack(),
      at,
      text: says.attackAt({ hex: at }),
      edit: { op: "append", path, value: { attacker, defender: holder ?? defender, at } },
      blanks: [{ kind: "player", path: ["defender"], label: says.defender(), among: rivals }],
    };
  });
  return [...anywhere, ...atPlaces];
}

export function battleOffers(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const then = turnAt(turn, "battles");
  if (!then) return [];
  const aftermaths = aftermathOffers(then, player);
  return [...retreatOffers(owed), ...aftermaths, ...attackOffers(then, player)];
}
