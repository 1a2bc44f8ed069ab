import { acknowledge, EVERYONE, mention, type PlayerId, queuedBehind } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import type { Go } from "../keys.ts";
import { says } from "../messages/turn.ts";
import { scene, terrainNow } from "../view.ts";
import { cast } from "./cast.ts";
import { destroy } from "./destroy.ts";
import { fightAll } from "./fight.ts";
import { move } from "./move.ts";

/** Rule 1: all four steps, in a chapter of their own that keeps the board as they left it. */
function takeGo(turn: Turn, player: PlayerId, go: Go | undefined): void {
  const chapter = turn.openChapter(mention.player({ player }));
  if (go) turn.state.round.lastToGo = player;
  turn.carryOut(player, go, () => {
    for (const order of go?.move ?? []) turn.carryOut(player, order, () => move(turn, player, order));
    for (const order of go?.cast ?? []) turn.carryOut(player, order, () => cast(turn, player, order));
    fightAll(turn, player);
    for (const order of go?.destroy ?? []) turn.carryOut(player, order, () => destroy(turn, player, order));
  });
  if (chapter.events.length === 0 && !turn.isInDoubt([player])) turn.tell(EVERYONE, says.idle({ player }));
  chapter.scene = scene(turn);
  chapter.terrainAt = terrainNow(turn);
}

export function takeGoes(turn: Turn): void {
  const { orders, slot } = turn.orders;
  const players = turn.world.order;
  // No order can be judged until it is known who starts.
  const isRanked = !turn.wasInDoubt(players);
  // Until then all wait, save a player who is looking at their own.
  const queued = isRanked
    ? queuedBehind(turn, (player) => !orders?.has(player))
    : players.filter((player) => turn.mustWait(player) ?? true);
  for (const player of players) {
    const go = orders?.get(player);
    if (go === undefined && turn.isOpen) turn.await(player, { slot: slot.at("orders").at(player), what: says.theGo() });
    else if (!queued.includes(player)) takeGo(turn, player, go === "pass" ? undefined : go);
  }
  const senders = queued.filter((player) => orders?.has(player));
  if (turn.isOpen) acknowledge(turn, senders);
}
