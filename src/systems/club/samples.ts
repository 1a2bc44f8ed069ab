import { duelOf, type PlaceId, type PlayerId, scalarText } from "../../kit.ts";
import { postsOf } from "./banners.ts";
import { pairingsOf } from "./fixtures.ts";
import type { Turn } from "./game.ts";
import { objectionTo as objectionToAction, ordinaryActions } from "./phases/actions.ts";
import { objectionTo } from "./phases/battles.ts";
import { Reckoning } from "./reckoning.ts";
import type { Action } from "./rules/model.ts";
import { areFriends } from "./teams.ts";

/** What a new turn's file shows of each phase. */

const block = (key: string, lines: readonly string[]): string =>
  lines.length > 0 ? [`${key}:`, ...lines].join("\n  ") : "";

/** Nothing for an action that has no place to be taken at. */
function orderFor(now: Reckoning, player: PlayerId, action: Action): string[] {
  const { id, target, numbers } = action;
  const at = target && now.turn.map.ids.find((here) => !objectionToAction(now, action, { player, here }, undefined));
  if (target && at === undefined) return [];
  const keys = [...(at ? [`at: ${scalarText(at)}`] : []), ...numbers.map((name) => `${scalarText(name)}: 1`)];
  return [keys.length > 0 ? `{ do: ${scalarText(id)}, ${keys.join(", ")} }` : scalarText(id)];
}

/** The actions are dealt round the table, since one player could seldom pay for them all. */
export function actionSample(turn: Turn): string {
  const now = new Reckoning(turn);
  const actions = ordinaryActions(turn);
  const lines = turn.world.players.map((player, seat, { length }) => {
    const dealt = actions.filter((_, index) => index % length === seat);
    const orders = dealt.flatMap((action) => orderFor(now, player, action));
    return `${scalarText(player)}: ${orders.length > 0 ? `[${orders.join(", ")}]` : "pass"}`;
  });
  return block("actions", actions.length > 0 ? lines : []);
}

export function orderSample(turn: Turn): string {
  const lines = turn.world.players.map((player) => {
    const orders = postsOf(turn, player).map((at) => {
      const [next] = turn.map.neighbours(at);
      return `{ banner: ${scalarText(at)}, ${next === undefined ? "do: hold" : `move: ${scalarText(next)}`} }`;
    });
    return `${scalarText(player)}: ${orders.length > 0 ? `[${orders.join(", ")}]` : "pass"}`;
  });
  return block("orders", lines);
}

/** A place that can be attacked: the defender's, or else nobody's. */
function stakeOf(turn: Turn, attacker: PlayerId, defender: PlayerId): PlaceId | undefined {
  const now = new Reckoning(turn);
  const open = turn.map.ids.filter((here) => !objectionTo(now, { sides: duelOf({ attacker, defender }), here }));
  return (
    open.findLast((at) => now.holders(at).includes(defender)) ?? open.findLast((at) => now.holders(at).length === 0)
  );
}

export function battleSample(turn: Turn): string {
  const { players } = turn.world;
  const [defender = ""] = turn.tables.ladder === "none" ? players : turn.state.ladder;
  const isRival = (attacker: PlayerId): boolean =>
    !areFriends(turn, attacker, defender) &&
    !objectionTo(new Reckoning(turn), { sides: duelOf({ attacker, defender }), here: undefined });
  const attacker = players.find(isRival);
  if (attacker === undefined) return "";
  const [result] = turn.tables.results;
  const keys = { attacker, defender, at: stakeOf(turn, attacker, defender), winner: attacker, result };
  const written = Object.entries(keys).flatMap(([key, value]) => (value ? [`${key}: ${scalarText(value)}`] : []));
  return block("battles", [`- { ${written.join(", ")} }`]);
}

/** Each has blanks for its result. */
export const fixtures = (turn: Turn): string =>
  block(
    "battles",
    pairingsOf(turn).map(
      (pair) => `- { between: [${pair.map((player) => scalarText(player)).join(", ")}], winner: , score: }`,
    ),
  );
