import { type Addend, type PlayerId, totalOf } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { capitalsOf, groundOf } from "../land.ts";
import { lines, says } from "../messages/supply.ts";
import { GROUNDS, type Ground, PHASES } from "../messages/terms.ts";
import { credit, treasuryOf } from "../purses.ts";

function harvestOf(turn: Turn, player: PlayerId): Addend[] {
  const held = turn.hexesOf(player).map(({ at }) => groundOf(turn, at));
  return (Object.keys(GROUNDS) as Ground[]).flatMap((ground) => {
    const count = held.filter((other) => other === ground).length;
    const amount = count * turn.tables.yields[ground];
    return amount > 0 ? [{ text: lines.harvest({ ground: GROUNDS[ground], count }), amount }] : [];
  });
}

/** Rule 8. */
function collect(turn: Turn, player: PlayerId): void {
  if (capitalsOf(turn, player).length === 0) {
    turn.tell([player], says.noIncome());
    return;
  }
  const harvest = harvestOf(turn, player);
  for (const { amount, text } of harvest) credit(treasuryOf(turn, player).supply, amount, text);
  turn.tell([player], says.income({ amount: totalOf(harvest) }));
}

export function collectIncome(turn: Turn): void {
  turn.openChapter(PHASES.income);
  for (const player of turn.world.players) collect(turn, player);
}
