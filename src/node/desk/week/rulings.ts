/** What a ruling can name, and change. */
import { describe } from "../../../core/input/fields/describe.ts";
import { things } from "../../../core/input/messages/values.ts";
import { type Form, type FormChoice, formOf } from "../../../core/session/forms/form.ts";
import { says } from "../messages/week.ts";
import { vocabularyIn } from "./names.ts";
import type { Onlooker } from "./onlooker.ts";
import type { TurnText } from "./turn-text.ts";

export interface Figure extends FormChoice {
  /** Of a number that the GM may see. */
  readonly now?: number | undefined;
  /** Of anything but a number. */
  readonly form?: Form;
}

export interface Ruled {
  /** Each kind of thing, by the key that names one. */
  readonly kinds: readonly (FormChoice & { readonly all: readonly FormChoice[] })[];
  /** Each phase, by the key before which a ruling can apply. */
  readonly phases: readonly FormChoice[];
  /** Where some of a player's figures may be kept place by place. */
  readonly hasPlaces: boolean;
}

export function ruledIn(text: TurnText): Ruled {
  const { system, tables } = text.latest;
  const { choices } = vocabularyIn(text);
  const others = Object.entries(system.rulings.others ?? {}).map(([kind, { what }]) => [kind, what] as const);
  const kinds = [["player", things.player], ["hex", says.aPlace()], ...others] as const;
  return {
    kinds: kinds
      .map(([value, what]) => ({ value, label: text.words(what), all: choices[value] ?? [] }))
      .filter(({ all }) => all.length > 0),
    phases: system.phases.flatMap(({ keys: [value], title, offBy }) =>
      value === undefined || offBy?.(tables) ? [] : { value, label: text.words(title) },
    ),
    hasPlaces: system.hasPlaces === true,
  };
}

export function figuresOf(text: TurnText, { sees }: Onlooker, kind: string, id: string, place?: string): Figure[] {
  const vocabulary = vocabularyIn(text);
  const { rulings, glossary } = text.latest.system;
  const others = rulings.others?.[kind];
  const turn = others && !others.all(text.latest).has(id) ? text.previous : text.latest;
  if (!vocabulary.choices[kind]?.some(({ value }) => value === id)) return [];
  const own = kind === "hex" ? rulings.hex(turn, id) : (others?.properties(turn, id) ?? rulings.player(turn, place));
  return Object.entries(own).map(([value, property]): Figure => {
    const label = text.words(property.label);
    if ("get" in property)
      return { value, label, now: sees(property.audience(turn, id)) ? property.get(turn, id) : undefined };
    const { takes } = property;
    return { value, label, form: takes ? formOf(describe(takes, "turn", glossary), vocabulary) : { kind: "text" } };
  });
}
