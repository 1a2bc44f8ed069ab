import { d6, EVERYONE, eachPlayer, isExcused, type PlayerId, refuse, type Value } from "../../../kit.ts";
import { bannerOf, bannersAt, moveTo, occupy, postsOf } from "../banners.ts";
import { Books } from "../books.ts";
import { type Banner, rulesOf, type Turn } from "../game.ts";
import type { BannerOrder } from "../keys.ts";
import { hasTag, RAZED, setTag } from "../land.ts";
import { says } from "../messages/banners.ts";
import { BANNER_ORDERS } from "../messages/terms.ts";
import { keepMoment } from "../offers/moments.ts";
import { type March, settleMarches } from "./marches.ts";
import { withholds } from "./secrecy.ts";

type Ordered = Map<Banner, BannerOrder>;

export const isRough = (turn: Turn, at: string): boolean =>
  rulesOf(turn).banners?.rough.some((tag) => hasTag(turn, at, tag)) ?? false;

export const describeOrder = ({
  banner: from,
  move: to,
  do: deed = "hold",
}: Pick<BannerOrder, "banner" | "move" | "do">): Value =>
  to === undefined ? says.orderToStay({ hex: from, deed: BANNER_ORDERS[deed] }) : says.orderToMove({ from, to });

function accept(turn: Turn, player: PlayerId, order: BannerOrder, ordered: Ordered): void {
  const { slot, banner: hex, move: to, do: deed } = order;
  const posts = postsOf(turn, player);
  const banner = bannerOf(turn, player, hex);
  if (!banner) refuse(slot, (posts.length > 0 ? says.noBannerThere : says.noBanner)({ player, hex, posts }));
  if (ordered.has(banner)) refuse(slot, says.orderedTwice({ hex }));
  if (to !== undefined && deed !== undefined) refuse(slot, says.moveOrDo());
  if (to === hex) refuse(slot, says.alreadyThere({ hex }));
  turn.forbid(slot, to !== undefined && !turn.map.touch(hex, to) && says.notTouching({ from: hex, to }));
  turn.forbid(slot, deed === "fortify" && hasTag(turn, hex, RAZED) && says.razedUnfortified({ hex }));
  ordered.set(banner, order);
}

/** Rule 1: to enter a rough place takes a roll. Nothing comes back while one is missing. */
function marchesOf(turn: Turn, ordered: Ordered): March[] | undefined {
  const needed = rulesOf(turn).banners?.roughRoll ?? 0;
  const marches: March[] = [];
  let isSettled = true;
  for (const [banner, { slot, move: to }] of ordered) {
    const { player, at: from } = banner;
    if (to === undefined || !isRough(turn, to)) {
      turn.needsNoDice(slot, says.notRough());
      if (to !== undefined) marches.push({ banner, to });
      continue;
    }
    const what = says.roughRoll({ player, hex: to });
    const roll = turn.roll(slot.at("roll"), d6(), { what, player, wants: "high", affects: "banners" });
    isSettled &&= roll !== undefined || isExcused(turn, slot.at("roll"), [player]);
    if (roll && roll.total >= needed) marches.push({ banner, to, roll });
    else if (roll) {
      const draws = { paths: [{ kind: "march", hexes: [from, to], player, failed: true }] } as const;
      turn.tell(EVERYONE, says.bogged({ player, from, to }), { dice: [roll], draws });
    }
  }
  return isSettled ? marches : undefined;
}

/** Rule 5: a banner alone takes its place and, if it did not move, fortifies, razes or recovers as ordered. */
function standAlone(turn: Turn, ordered: Ordered): void {
  const books = new Books(turn);
  const alone = turn.state.banners.filter(({ at }) => bannersAt(turn, at).length === 1);
  for (const banner of alone) occupy(books.before, banner);
  for (const [banner, { do: deed }] of ordered) {
    if (deed === undefined || deed === "hold" || !alone.includes(banner)) continue;
    if (deed === "fortify") banner.isFortified = true;
    else setTag(turn, banner.at, RAZED, deed === "raze");
    turn.tell(EVERYONE, says[deed]({ player: banner.player, hex: banner.at }));
  }
  books.close();
}

/** Rules 1 to 5. All banners move at once. */
export function moveBanners(turn: Turn): void {
  keepMoment(turn, "orders");
  const { orders, slot } = turn.orders;
  const { players } = turn.world;
  const isOwed = (player: PlayerId): boolean => postsOf(turn, player).length > 0;
  const roster = { orders, slot: slot.at("orders"), what: says.banners(), players, isOwed };
  const isHeld = withholds(turn, roster, describeOrder);
  const ordered: Ordered = new Map();
  let isSound = true;
  eachPlayer(turn, roster, (player, given) => {
    const before = ordered.size;
    for (const order of isHeld ? [] : given) turn.carryOut(player, order, () => accept(turn, player, order, ordered));
    isSound &&= ordered.size === before + given.length;
  });
  if (isHeld) return;
  const wishes = marchesOf(turn, ordered);
  const marches = wishes && isSound ? settleMarches(turn, wishes) : undefined;
  if (!marches) {
    // Any banner may yet end anywhere.
    turn.state.round.isHeld = true;
    turn.doubt(players);
    return;
  }
  for (const { banner, to, roll } of marches) {
    const { player, at: from } = banner;
    const draws = { paths: [{ kind: "march", hexes: [from, to], player }] } as const;
    turn.tell(EVERYONE, says.marched({ player, from, to }), { dice: [roll], draws });
    moveTo(banner, to);
  }
  standAlone(turn, ordered);
}
