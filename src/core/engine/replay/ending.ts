import type { Phrase } from "../../language/phrase.ts";
import { callOff } from "../battles/postponed.ts";
import { EVERYONE, NEWS } from "../events.ts";
import { says } from "../messages/turns.ts";
import { words } from "../messages/words.ts";
import type { Turn } from "../turn.ts";
import type { Ending } from "../world.ts";

/** By the GM's decision, else by the system's victory, else by the number of turns. */
function endingOf(turn: Turn): Ending | undefined {
  const { end } = turn.orders;
  if (end) return { winners: turn.inCampaignOrder(end.winners ?? []), why: says.endedByDecision({ why: end.why }) };
  const victory = turn.system.victory?.(turn);
  if (victory) return victory;
  const { turns } = turn.tables;
  const isLast = turns !== "none" && turn.number >= turns;
  return isLast ? { winners: turn.leaders(), why: says.lastTurn({ turns }) } : undefined;
}

export const endingText = ({ winners, why }: Ending): Phrase =>
  winners.length > 0 ? says.won({ player: winners, why }) : says.ended({ why });

export function endIfOver(turn: Turn): void {
  const ending = endingOf(turn);
  turn.world.ending = ending;
  if (!ending) return;
  const { winners } = ending;
  const text = winners.length > 0 ? says.wonHeadline({ player: winners }) : says.endedHeadline();
  turn.openChapter(words.theEnd);
  turn.tell(EVERYONE, endingText(ending), { headline: { weight: NEWS.historic + 1, text } });
  callOff(turn);
}
