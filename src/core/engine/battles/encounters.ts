import { distinct, list, type Mapped, someOf } from "../../input/fields/collections.ts";
import { refuse } from "../../input/fields/field.ts";
import { count, player, signed, text } from "../../input/fields/values.ts";
import { LIMITS } from "../../input/limits.ts";
import { things } from "../../input/messages/values.ts";
import type { Value } from "../../language/phrase.ts";
import type { Context } from "../context.ts";
import { says } from "../messages/battles.ts";
import { mention } from "../messages/mention.ts";
import type { Question } from "../orders/offers.ts";
import type { PlayerId } from "../world.ts";
import {
  type Battle,
  battleKeys,
  checkFighters,
  everyoneIn,
  isUndecided,
  type Outcome,
  type Sides,
  sidesIn,
  UNDECIDED,
  undecided,
} from "./battles.ts";
import { awaitResult } from "./outcomes.ts";

/** Battles as clubs fight them, where no system lays down their form: any number of sides, a score, a scenario. */

const side = distinct(someOf(player, things.player));

export const encounterKeys = {
  ...battleKeys,
  attacker: side,
  defender: side,
  between: list(side),
  winner: side,
  score: list(signed),
  scenario: text,
  points: count,
};
type Encounter = Mapped<Record<never, never>, typeof encounterKeys> & { readonly result?: string };

export function writtenSides({ slot, attacker, defender, between }: Encounter): Sides {
  if (between && (attacker || defender)) refuse(slot.at("between"), says.betweenOrAttacker());
  if (between && between.length < 2) refuse(slot.at("between"), says.oneSide());
  const [attackers, ...others] = between ?? [attacker, defender];
  if (!attackers || !others[0]) refuse(slot, says.noSides());
  const sides = { attackers, defenders: others.flatMap((one) => one ?? []), ...(between && { between }) };
  const twice = everyoneIn(sides).find((id, index, all) => all.indexOf(id) < index);
  if (twice !== undefined) refuse(slot.at(between ? "between" : "defender"), says.bothSides({ player: twice }));
  return sides;
}

function checkEncounter(keys: Encounter, sides: Sides): void {
  const { slot, result, score, "played-by": standIns } = keys;
  const winner: readonly PlayerId[] = keys.winner ?? [];
  const all = sidesIn(sides);
  checkFighters(slot.at("played-by"), standIns?.keys(), sides);
  const stranger = winner.find((id) => !everyoneIn(sides).includes(id));
  if (stranger !== undefined) refuse(slot.at("winner"), says.notInBattle({ player: stranger }));
  if (all.every((one) => one.some((id) => winner.includes(id)))) refuse(slot.at("winner"), says.allWin());
  if (winner.length > 0 && isUndecided(result)) {
    refuse(slot.at("result"), says.nobodyWins({ result: UNDECIDED[result] }));
  }
  if (score && score.length !== all.length) refuse(slot.at("score"), says.scoreBySide({ sides: all.length }));
}

/** `winner` names each one's whole side. With none, the one highest score wins; sides level at the top draw, and the rest lose. */
export function outcomeAmong(turn: Context, keys: Encounter, sides: Sides): Outcome {
  checkEncounter(keys, sides);
  const { slot, winner, result, score = [], forfeit } = keys;
  const best = Math.max(...score);
  const ahead = sidesIn(sides).filter((one, index) =>
    winner ? one.some((id) => winner.includes(id)) : score[index] === best,
  );
  const losers: PlayerId[] = everyoneIn(sides).filter((id) => !ahead.flat().includes(id));
  if (result === "unplayed" || result === "postponed") return undecided(result);
  if (result === "draw") return { ...undecided(result), losers: ahead.length > 1 ? losers : [] };
  if (winner || ahead.length === 1) return { outcome: "won", winners: turn.inCampaignOrder(ahead.flat()), losers };
  if (result !== undefined || forfeit) refuse(slot, says.whoWon());
  return ahead.length > 1 ? { ...undecided("draw"), losers } : awaitResult(turn, slot.at("winner"), sides);
}

/** What the site shows of a battle besides its sides and its outcome. `grade` is that of a win. */
export function detailsOf(
  keys: Encounter,
  grade: Value | undefined,
): Pick<Battle, "keys" | "result" | "score"> & { terms: Value[] } {
  const { scenario, score } = keys;
  return { keys, result: grade, score, terms: scenario === undefined ? [] : [says.scenario({ scenario })] };
}

/** Asks an account for each side's score. */
export const scoreQuestions = (sides: Sides): Question[] =>
  sidesIn(sides).map((player, index) => ({
    kind: "number",
    group: mention.player({ player }),
    path: ["score", index],
    label: says.score(),
    min: -LIMITS.number,
    max: LIMITS.number,
  }));
