/** Dice that were rolled at the table. */
import type { Edit } from "../../../core/edit/edit.ts";
import { mention } from "../../../core/engine/messages/mention.ts";
import type { Need } from "../../../core/engine/orders/needs.ts";
import type { Dice } from "../../../core/input/fields/dice.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { FormChoice } from "../../../core/session/forms/form.ts";
import { editsFor, needsOf, nextBatch } from "../../../core/session/roll.ts";
import { says } from "../messages/week.ts";
import { Describer } from "./names.ts";
import type { Onlooker } from "./onlooker.ts";
import type { TurnText } from "./turn-text.ts";

/** A roll or a random pick that waits on nobody. A pick may be followed by dice of its own. */
export interface Due {
  readonly id: string;
  readonly what: string;
  readonly who: string;
  readonly dice: Dice | undefined;
  readonly candidates: readonly FormChoice[] | undefined;
}

export interface Typed {
  readonly id: string;
  readonly pick?: string | undefined;
  /** Each face, or their total. */
  readonly dice?: readonly number[] | "waived" | undefined;
}

const idOf = ({ slot }: Need): string => JSON.stringify(slot.path);

/** A finished turn has nobody left to ask, so the GM also types the decisions that it lacks. */
export function dueIn({ turn, faults }: TurnText): Need[] {
  if (!turn || faults.length > 0) return [];
  const decisions = turn.isOpen ? [] : turn.needs.filter(({ kind, isCertain }) => kind === "decision" && isCertain);
  return [...nextBatch(needsOf(turn)), ...decisions];
}

export function dueOf(text: TurnText, { sees }: Onlooker): Due[] {
  const describer = new Describer(text);
  return dueIn(text)
    .filter(({ audience }) => sees(audience))
    .map((need) => {
      const nameOf = (id: string): string =>
        text.latest.world.land.has(id)
          ? text.words(mention.hex({ hex: id }))
          : describer.word(id, text.shapeAt(need.slot.path));
      return {
        id: idOf(need),
        what: text.words(need.what),
        who: text.words(mention.player({ player: need.players })),
        dice: need.kind === "dice" ? need.dice : "asKeyOf" in need ? need.asKeyOf : undefined,
        candidates: "candidates" in need ? need.candidates.map((id) => ({ value: id, label: nameOf(id) })) : undefined,
      };
    });
}

export function typedEdits(text: TurnText, typed: readonly Typed[]): Edit[] {
  const due = dueIn(text);
  return typed.flatMap(({ id, pick, dice = [] }) => {
    const need = due.find((one) => idOf(one) === id);
    if (!need) throw new Refusal(says.notAwaited());
    const values = [...(pick === undefined ? [] : [pick]), ...[dice].flat().map(String)];
    return editsFor(text.latest, { need, values }).entry;
  });
}
