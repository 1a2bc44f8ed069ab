import { EVERYONE } from "../../../engine/events.ts";
import { eachPlayer } from "../../../engine/orders.ts";
import type { PlayerId } from "../../../engine/world.ts";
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
  const chapter = turn.openChapter(says.go({ player }));
  turn.carryOut(player, go, () => {
    for (const order of go?.move ?? []) turn.carryOut(player, order, () => move(turn, player, order));
    for (const order of go?.cast ?? []) turn.carryOut(player, order, () => cast(turn, player, order));
    fightAll(turn, player);
    for (const order of go?.destroy ?? []) turn.carryOut(player, order, () => destroy(turn, player, order));
  });
  if (chapter.events.length === 0 && !turn.doubts.touch([player])) turn.tell(EVERYONE, says.idle({ player }));
  chapter.scene = scene(turn);
  chapter.terrainAt = terrainNow(turn);
}

export function takeGoes(turn: Turn): void {
  const { orders, place } = turn.orders;
  const players = turn.world.order;
  const sent = new Map<PlayerId, Go>();
  eachPlayer(turn, { orders, place: place.at("orders"), what: says.theGo(), players }, (player, go) => {
    sent.set(player, go);
  });
  // No order can be judged until it is known who starts.
  if (turn.doubts.predate(players, turn.phase.index)) return;
  for (const player of players) if (!turn.isOpen || orders?.has(player)) takeGo(turn, player, sent.get(player));
}
