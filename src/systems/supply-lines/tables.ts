import { field, type Read, spellingOf, tableKeys, things } from "../../kit.ts";
import { FINDINGS, GROUNDS, kinds, LANDS, TENURES } from "./messages/terms.ts";

const slots = field.mapping(field.sameFor(["characters", "lord", "core", "special", "rare"], field.count));

export const tables = tableKeys({
  "army-points": field.count,
  "game-master": field.word(spellingOf(kinds.tenure, TENURES)),
  weather: field.mapping({ majority: field.number(0, 99), ease: field.count }),
  exploration: field.rowOf(6, field.word(spellingOf(things.terrain, LANDS))),
  yields: field.mapping(
    field.sameFor(["desert", "mountain", "valley", "river", "fortress", "village", "capital"], field.count),
  ),
  shelters: field.list(field.word(spellingOf(things.terrain, GROUNDS))),
  "armies-cut-supply": field.flag,
  composition: field.mapping({
    ...field.sameFor(["least-characters", "large-from"], field.count),
    band: field.positive,
    ...field.sameFor(["small", "large", "further"], slots),
  }),
  upkeep: field.mapping({
    ...field.sameFor(["base", "lord", "rare"], field.count),
    ...field.sameFor(["points", "special"], field.positive),
  }),
  desertion: field.mapping({ dice: field.formula, points: field.rowOf(6, field.count) }),
  troops: field.mapping(field.sameFor(["crowns", "point"], field.count)),
  espionage: field.rowOf(6, field.word(spellingOf(kinds.finding, FINDINGS))),
  movement: field.mapping(field.sameFor(["step", "desert", "explore"], field.count)),
});
export type Tables = Read<typeof tables>;
