import {
  count,
  flag,
  formula,
  list,
  mapping,
  number,
  positive,
  type Read,
  rowOf,
  sameFor,
  spellingOf,
  tableKeys,
  things,
  word,
} from "../../kit.ts";
import { FINDINGS, GROUNDS, kinds, LANDS, TENURES } from "./messages/terms.ts";

const slots = mapping(sameFor(["characters", "lord", "core", "special", "rare"], count));

export const tables = tableKeys({
  "army-points": count,
  "game-master": word(spellingOf(kinds.tenure, TENURES)),
  weather: mapping({ majority: number(0, 99), ease: count }),
  exploration: rowOf(6, word(spellingOf(things.terrain, LANDS))),
  yields: mapping(sameFor(["desert", "mountain", "valley", "river", "fortress", "village", "capital"], count)),
  shelters: list(word(spellingOf(things.terrain, GROUNDS))),
  "armies-cut-supply": flag,
  composition: mapping({
    ...sameFor(["least-characters", "large-from"], count),
    band: positive,
    ...sameFor(["small", "large", "further"], slots),
  }),
  upkeep: mapping({ ...sameFor(["base", "lord", "rare"], count), ...sameFor(["points", "special"], positive) }),
  desertion: mapping({ dice: formula, points: rowOf(6, count) }),
  troops: mapping(sameFor(["crowns", "point"], count)),
  espionage: rowOf(6, word(spellingOf(kinds.finding, FINDINGS))),
  movement: mapping(sameFor(["step", "desert", "explore"], count)),
});
export type Tables = Read<typeof tables>;
