import { type Phrase, type PlaceId, pendingIn, refuse } from "../../../kit.ts";
import type { Army, Meeting, Stakes, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/battles.ts";

/** Until a postponed battle is settled, its armies face each other as they are, and the hex keeps its owner. */

export function standOffObjection(turn: Turn, hex: PlaceId): Phrase | undefined {
  const pending = pendingIn(turn).find(({ stakes }) => stakes.meeting.at === hex);
  return pending && says.standOff({ hex, turn: pending.turn });
}

export function stakesOf(meeting: Meeting, armies: readonly Army[]): Stakes {
  return { meeting, cameFrom: new Map(armies.map(({ id, march }) => [id, march.cameFrom])) };
}

/** A beaten attacker goes back the way that it came, however long ago. */
export function recallMarches({ cameFrom }: Stakes, armies: readonly Army[]): void {
  for (const army of armies) army.march.cameFrom ??= cameFrom.get(army.id);
}

export function refuseAftermath(order: BattleOrder): void {
  const key = (["losses", "fled", "retreat"] as const).find((one) => order[one] !== undefined);
  if (key) refuse(order.slot.at(key), says.notYetPlayed());
}
