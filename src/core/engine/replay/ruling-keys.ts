import { type Keys, mapping } from "../../input/fields/collections.ts";
import type { Field } from "../../input/fields/field.ts";
import { hex, player, referenceTo, statePart, text, word } from "../../input/fields/values.ts";
import type { Slot } from "../../input/slot.ts";
import { words } from "../messages/words.ts";
import type { System } from "../system.ts";

export interface Ruling {
  readonly why: string;
  /** The key of a phase; without it, the ruling follows the last. */
  readonly before?: string;
  readonly slot: Slot;
}

export const targetsOf = (system: System): string[] => [
  "player",
  "hex",
  ...(system.hasPlaces ? ["place"] : []),
  ...Object.keys(system.rulings.others ?? {}),
];

export function rulingKeys(system: System): Field<Ruling> {
  const phaseKeys = system.phases.flatMap(({ keys }) => keys);
  const phases = system.glossary.spelling(words.phase, phaseKeys);
  const targets: Keys = Object.fromEntries(targetsOf(system).map((key) => [key, referenceTo(key)]));
  return mapping(
    { why: text },
    {
      ...targets,
      player,
      hex,
      ...(system.hasPlaces && { place: hex }),
      add: statePart,
      set: statePart,
      transfer: statePart,
      before: word(phases),
    },
  );
}
