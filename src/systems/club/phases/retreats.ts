import { decide, EVERYONE, type Outcome, type PlaceId, refuse } from "../../../kit.ts";
import { bannerAt, moveTo, remove, type Standoff } from "../banners.ts";
import { type Banner, rulesOf, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/banners.ts";
import { Reckoning } from "../reckoning.ts";

/** The one banner of a standoff whose player won. */
export function victorOf({ banners }: Standoff, { winners }: Outcome): Banner | undefined {
  const victors = banners.filter(({ player }) => winners.includes(player));
  return victors.length === 1 ? victors[0] : undefined;
}

/** To a touching place of theirs or an ally's that holds no banner. With none, the banner is removed. */
function retreat(turn: Turn, banner: Banner, { slot, retreat: wishes }: BattleOrder): void {
  const { player, at: from } = banner;
  const isEmpty = (at: PlaceId): boolean => !bannerAt(turn, at);
  const refuges = new Reckoning(turn).friendlyAround(player, from).filter(isEmpty);
  const wish = wishes?.get(player);
  const what = says.retreatOf({ player, hex: from });
  if (wish !== undefined && !refuges.includes(wish)) {
    const rule = (refuges.length > 0 ? says.badRetreat : says.noRetreat)({ player, hex: wish, refuges });
    if (isEmpty(wish)) turn.forbid(slot.at("retreat").at(player), rule);
    else refuse(slot.at("retreat").at(player), rule);
  }
  const to = wish ?? decide(turn, slot.at("retreat").at(player), refuges, what);
  if (to !== undefined) {
    moveTo(banner, to);
    turn.tell(EVERYONE, says.retreated({ player, from, to }), {
      draws: { paths: [{ kind: "retreat", hexes: [from, to], player }] },
    });
  } else if (refuges.length === 0) {
    remove(turn, banner);
    turn.tell(EVERYONE, says.cornered({ player, hex: from }));
  }
}

/** Rule 7: the loser retreats or is scattered. If neither won, each banner that moved in retreats, in campaign order. */
export function fallBack(turn: Turn, order: BattleOrder, outcome: Outcome, standoff: Standoff | undefined): void {
  const victor = standoff && victorOf(standoff, outcome);
  const isScattering = rulesOf(turn).banners?.scatter.includes(order.result ?? "");
  const retreating: string[] = [];
  for (const banner of standoff?.banners ?? []) {
    const { player, at: hex, hasMoved } = banner;
    const hasLost = outcome.losers.includes(player);
    if (hasLost && isScattering) {
      remove(turn, banner);
      turn.tell(EVERYONE, says.scattered({ player, hex }));
    } else if (hasLost || (!victor && hasMoved)) {
      retreating.push(player);
      retreat(turn, banner, order);
    }
  }
  for (const player of order.retreat?.keys() ?? []) {
    if (!retreating.includes(player)) turn.warn(order.slot.at("retreat").at(player), says.needlessRetreat({ player }));
  }
}
