import { refuse } from "../../input/fields/field.ts";
import { says as valueSays } from "../../input/messages/values.ts";
import type { Slot } from "../../input/slot.ts";
import { namesakeOf } from "../../language/fold.ts";
import type { Value } from "../../language/phrase.ts";
import type { Context } from "../context.ts";
import { says } from "../messages/dice.ts";
import { candidatesOf } from "../orders/needs.ts";
import { drawnByMachine } from "./dice.ts";

/** The picks of a list are marked together, under the list's own key. */
function wasDrawn(turn: Context, slot: Slot): boolean {
  const { key, parent } = slot;
  if (typeof key !== "number" || !parent) return drawnByMachine(turn, slot) > 0;
  return key >= parent.items().length - drawnByMachine(turn, parent);
}

/** By its id or, for a player or a hex, by a name that it answers to. */
function meantAmong<Candidate extends string>(
  slot: Slot,
  typed: string,
  among: readonly Candidate[],
): Candidate | undefined {
  const namesake = namesakeOf(typed, among);
  if (namesake !== undefined) return namesake;
  const { anyPlayer, hex } = slot.reading.names;
  const named = [anyPlayer, hex].flatMap((kind) => kind?.meanings(typed) ?? []);
  const meanings = among.filter((candidate) => named.includes(candidate));
  return meanings.length > 1 ? refuse(slot, valueSays.ambiguous({ text: typed, meanings })) : meanings[0];
}

/** `allowable` are the outcomes that would make sense, and that `allow` can therefore keep. */
const choosing =
  (kind: "pick" | "decision") =>
  <Candidate extends string>(
    turn: Context,
    slot: Slot,
    candidates: readonly Candidate[],
    what: Value,
    allowable: readonly Candidate[] = [],
  ): Candidate | undefined => {
    const typed = slot.text;
    if (typed === undefined) {
      if (candidates.length > 1) turn.lacks({ kind, slot, what, candidates });
      return candidates.length === 1 ? candidates[0] : undefined;
    }
    const chosen = meantAmong(slot, typed, candidates);
    if (chosen === undefined) {
      const kept = meantAmong(slot, typed, allowable);
      if (kept !== undefined && turn.keeps(says.ruledOut({ typed: kept, what }))) return kept;
      if (candidates.length === 0) refuse(slot, says.noCandidate({ what }));
      refuse(slot, says.notACandidate({ typed, what, candidates: candidatesOf(slot, candidates) }));
    }
    if (wasDrawn(turn, slot)) turn.tell(turn.audience, says.drawnByMachine({ what }));
    return chosen;
  };

/** A random choice, recorded as its outcome. It is needed only where there are several candidates. */
export const pick = choosing("pick");

/** The same, for a choice that a player makes. */
export const decide = choosing("decision");
