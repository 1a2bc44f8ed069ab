import { type Battle, catalogue, type PlayerId, type Question } from "../../kit.ts";
import { listOf } from "./composition.ts";
import type { Turn } from "./game.ts";
import { sideIn } from "./phases/meetings.ts";

const says = catalogue({
  losses: { en: "{name}: points lost", fr: "{name} : points perdus" },
  fled: { en: "{name}: points that fled", fr: "{name} : points en fuite" },
});

/** Rule 20. An army's units are secret, so each player tells only their own losses. */
export function questions(turn: Turn, { at = "" }: Battle, tellers: readonly PlayerId[]): Question[] {
  return tellers
    .flatMap((player) => sideIn(turn, at, player))
    .flatMap((army) =>
      listOf(army).flatMap(({ name, points }) =>
        (["losses", "fled"] as const).map(
          (key): Question => ({
            kind: "number",
            group: army.name,
            path: [key, army.id, name],
            label: says[key]({ name }),
            min: 0,
            max: points,
          }),
        ),
      ),
    );
}
