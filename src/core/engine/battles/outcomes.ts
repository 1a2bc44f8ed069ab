import { refuse } from "../../input/fields/field.ts";
import type { Slot } from "../../input/slot.ts";
import type { Value } from "../../language/phrase.ts";
import type { Context } from "../context.ts";
import { says } from "../messages/battles.ts";
import type { PlayerId } from "../world.ts";
import {
  type BattleKeys,
  checkBattle,
  everyoneIn,
  isUndecided,
  lineUpOf,
  type Outcome,
  opponentsOf,
  type Sides,
  undecided,
} from "./battles.ts";

export function wonBy(turn: Context, sides: Sides, winner: PlayerId): Outcome {
  const losers = opponentsOf(sides, winner);
  const winners = everyoneIn(sides).filter((id) => !losers.includes(id));
  return { outcome: "won", winners: turn.inCampaignOrder(winners), losers };
}

/** Who won, by `winner` and `result`. With neither, the result is missing or, in an open turn, awaited. */
export function outcomeOf(turn: Context, keys: BattleKeys, sides: Sides): Outcome {
  const { slot, winner, result } = keys;
  checkBattle(keys, sides);
  if (winner !== undefined) return wonBy(turn, sides, winner);
  if (isUndecided(result)) return undecided(result);
  if (result !== undefined || keys.forfeit) refuse(slot, says.whoWon());
  return awaitResult(turn, slot.at("winner"), sides);
}

export function awaitResult(
  turn: Context,
  slot: Slot,
  sides: Sides,
  what: Value = says.theBattle({ sides: lineUpOf(sides) }),
): Outcome {
  turn.lacks({ kind: "result", slot, what }, everyoneIn(sides));
  return undecided("awaited");
}
