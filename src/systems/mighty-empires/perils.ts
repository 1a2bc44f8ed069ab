import { d6, EVERYONE, type Hex, type PlayerId, type Slot, type Value } from "../../kit.ts";
import type { Turn } from "./game.ts";
import { buildingOn, demolish, settlementOn } from "./land.ts";
import { says } from "./messages/land.ts";

interface Peril {
  /** With its article: "the flood". */
  readonly cause: Value;
  readonly fallsOn: (face: number) => boolean;
  /** Whether the die is the owner’s, rather than that of whoever brought the peril. */
  readonly isOwnersRoll?: boolean;
  readonly dice?: number;
}

export const atLeast =
  (least: number) =>
  (face: number): boolean =>
    face >= least;

/** A victim's die is written in another player's order, so the absence of either excuses it. */
export const rollerFor = (turn: Turn, victim: PlayerId | undefined): PlayerId | undefined =>
  turn.actors.find((player) => turn.isAbsent(player)) ?? victim;

/** Rolls for the settlement on a hex, if there is one: it falls if any die says so. */
export function imperil(turn: Turn, hex: Hex, slot: Slot, { cause, fallsOn, isOwnersRoll, dice = 1 }: Peril): void {
  if (buildingOn(hex) === undefined) return;
  const settlement = settlementOn(turn, hex);
  const player = isOwnersRoll ? rollerFor(turn, hex.owner) : undefined;
  const wants = isOwnersRoll || hex.owner !== turn.actors[0] ? "high" : "low";
  const rolled = turn.roll(slot, d6(dice), {
    what: says.peril({ cause, settlement }),
    player,
    wants,
    isSeparate: true,
  });
  if (!rolled) return;
  if (rolled.faces.some(fallsOn)) demolish(turn, hex, says.destroyed({ settlement, cause }), { dice: [rolled] });
  else turn.tell(EVERYONE, says.spared({ settlement, cause }), { dice: [rolled] });
}
