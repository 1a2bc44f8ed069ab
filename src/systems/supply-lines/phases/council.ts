import { EVERYONE, NEWS, type PlayerId, refuse, type Slot } from "../../../kit.ts";
import { armiesOf } from "../armies.ts";
import type { SupplyLines, Turn } from "../game.ts";
import { capitalsOf, hasPassage } from "../land.ts";
import { says as choices } from "../messages/choices.ts";
import { says } from "../messages/council.ts";
import { hasSentAll } from "./choices.ts";

/** What the table settles before any army stirs: who plays first, the weather and the treaties. */

export function setOrder(turn: Turn): void {
  const { order, "game-master": name, slot } = turn.orders;
  if (name !== undefined) turn.tell(EVERYONE, says.gameMaster({ name }));
  if (!order) return;
  const unlisted = turn.world.players.filter((player) => !order.includes(player));
  const forgotten = unlisted.filter((player) => armiesOf(turn, player).length + capitalsOf(turn, player).length > 0);
  if (forgotten.length > 0) refuse(slot.at("order"), says.leftOut({ player: forgotten }));
  turn.world.order = [...order, ...unlisted];
  turn.tell(EVERYONE, says.order({ player: order }));
}

type Weather = NonNullable<SupplyLines["orders"]["weather"]>;

function bringWeather(turn: Turn, { block = [], ease = [] }: Weather): void {
  const { round } = turn.state;
  round.blocked = turn.map.sorted(block);
  round.eased = turn.map.sorted(ease.filter((at) => !block.includes(at)));
  const { blocked, eased } = round;
  if (blocked.length > 0) {
    const headline = { weight: NEWS.notable, text: says.blockedHeadline({ hex: blocked.slice(0, 1) }) };
    const draws = { areas: [{ kind: "blocked", hexes: blocked } as const] };
    turn.tell(EVERYONE, says.blocked({ hex: blocked }), { draws, headline });
  }
  if (eased.length > 0) {
    const draws = { areas: [{ kind: "eased", hexes: eased } as const] };
    turn.tell(EVERYONE, says.eased({ hex: eased, saving: turn.tables.weather.ease }), { draws });
  }
}

export function yetToVote(turn: Turn, weather: Weather): PlayerId[] {
  const voters = [...(weather["approved-by"] ?? []), ...(weather["refused-by"] ?? [])];
  const isHeard = (player: PlayerId): boolean =>
    voters.includes(player) || turn.isAbsent(player) || hasSentAll(turn, player);
  return turn.isOpen ? turn.world.players.filter((player) => !isHeard(player)) : [];
}

/** Rule 7. */
export function voteOnWeather(turn: Turn): void {
  const { state, tables } = turn;
  const { weather } = turn.orders;
  if (!weather) return;
  const isFixed = tables["game-master"] === "fixed";
  turn.carryOut([], weather, () => {
    turn.forbid(weather.slot, isFixed && state.isWeatherBarred && says.barred());
    if (weather.text !== undefined) turn.tell(EVERYONE, says.proposed({ text: weather.text }));
    const approvers = turn.inCampaignOrder(weather["approved-by"] ?? []);
    const vote = { votes: approvers.length, players: turn.world.players.length };
    const carries = (votes: number): boolean => votes * 100 > vote.players * tables.weather.majority;
    if (carries(vote.votes)) {
      turn.tell(EVERYONE, says.approved({ ...vote, player: approvers }));
      bringWeather(turn, weather);
      return;
    }
    const silent = yetToVote(turn, weather);
    if (carries(vote.votes + silent.length)) {
      for (const id of silent)
        turn.await(id, { slot: weather.slot, what: choices.vote(), how: choices.howToVote({ id }) });
      return;
    }
    state.isWeatherBarred ||= isFixed;
    const headline = { weight: NEWS.small, text: says.refusedHeadline() };
    turn.tell(EVERYONE, (isFixed ? says.refusedForGood : says.refused)(vote), { headline });
  });
}

function treat(turn: Turn, by: PlayerId, to: PlayerId, isGrant: boolean, slot: Slot): void {
  const { state } = turn;
  const values = { player: by, guest: to };
  if (by === to) refuse(slot, says.ownLands({ player: by }));
  if (hasPassage(turn, to, by) === isGrant) {
    turn.warn(slot, (isGrant ? says.alreadyOpen : says.neverOpen)(values));
    return;
  }
  const others = state.treaties.filter((treaty) => treaty.by !== by || treaty.to !== to);
  state.treaties = isGrant ? [...others, { by, to }] : others;
  const headline = { weight: NEWS.notable, text: (isGrant ? says.grantHeadline : says.revokeHeadline)(values) };
  turn.tell(EVERYONE, (isGrant ? says.granted : says.revoked)(values), { headline });
}

export function signTreaties(turn: Turn): void {
  for (const order of turn.orders.passage ?? []) {
    const guest = "grant" in order ? order.grant : order.revoke;
    turn.carryOut(order.by, order, () => treat(turn, order.by, guest, "grant" in order, order.slot));
  }
}
