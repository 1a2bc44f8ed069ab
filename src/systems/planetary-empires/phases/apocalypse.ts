import { checkBattle, everyoneIn, NEWS, refuse, undecided, wonBy } from "../../../kit.ts";
import { playersOf } from "../factions.ts";
import type { Turn } from "../game.ts";
import { says } from "../messages/battles.ts";
import { FORCES, PHASES } from "../messages/terms.ts";

function fight(turn: Turn, apocalypse: NonNullable<Turn["orders"]["apocalypse"]>): void {
  const { winner: side, ...keys } = apocalypse;
  const { slot, result, points } = keys;
  turn.forbid(slot, !turn.world.ending && says.tooEarly());
  const sides = { attackers: playersOf(turn, "order"), defenders: playersOf(turn, "disorder") };
  if (sides.attackers.length === 0) refuse(slot, says.emptySide({ forces: FORCES.order }));
  if (sides.defenders.length === 0) refuse(slot, says.emptySide({ forces: FORCES.disorder }));
  const [winner] = side ? playersOf(turn, side) : [];
  checkBattle(winner === undefined ? keys : { ...keys, winner }, sides);
  const outcome =
    winner === undefined ? undecided(result ?? refuse(slot, says.whichSide())) : wonBy(turn, sides, winner);
  const armies = new Map(everyoneIn(sides).map((player) => [player, { points }]));
  turn.recordBattle(
    { ...sides, ...outcome, keys, armies, title: PHASES.apocalypse, terms: [says.lastBattle()] },
    { headline: side && { weight: NEWS.historic, text: says.apocalypseHeadline({ forces: FORCES[side] }) } },
  );
}

/** Rule 11. It is a battle on the site, but not one of the state's. */
export function fightApocalypse(turn: Turn): void {
  const { apocalypse } = turn.orders;
  // A fault earlier in the turn may be all that keeps the quadrant from being won.
  if (!apocalypse || (!turn.world.ending && turn.hasErrors)) return;
  turn.carryOut(turn.world.players, apocalypse, () => fight(turn, apocalypse), { battle: turn.nextBattle });
}
