/** What the GM reads in place of the ids and words of a turn's file. */
import { isMapping } from "../../../core/edit/yaml-text.ts";
import { words } from "../../../core/engine/messages/words.ts";
import type { Shape } from "../../../core/input/fields/describe.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { choiceOf, type FormChoice, type Vocabulary } from "../../../core/session/forms/form.ts";
import { vocabularyOf } from "../../../core/session/forms/vocabulary.ts";
import { says } from "../messages/week.ts";
import { idsIn, keyIn, optionsOf, shapeUnder } from "./shapes.ts";
import type { TurnText } from "./turn-text.ts";

/** The campaign's names, with its armies, pieces or heroes: those that this turn has seen go, too. */
export function vocabularyIn(text: TurnText): Vocabulary {
  const { latest, previous } = text;
  const vocabulary = vocabularyOf(latest);
  const others = Object.entries(latest.system.rulings.others ?? {}).map(([kind, { all }]) => {
    const names = new Map([...all(previous), ...all(latest)]);
    return [kind, Array.from(names, ([value, name]): FormChoice => ({ value, label: text.words(name) }))];
  });
  return { ...vocabulary, choices: { ...vocabulary.choices, ...Object.fromEntries(others) } };
}

/** Puts what is written in a turn in words. */
export class Describer {
  readonly #text: TurnText;
  readonly #vocabulary: Vocabulary;

  constructor(text: TurnText) {
    this.#text = text;
    this.#vocabulary = vocabularyIn(text);
  }

  word(typed: string, shape: Shape): string {
    const flags = [words.yes, words.no].map((word) => ({
      value: `${word === words.yes}`,
      label: this.#text.words(word),
    }));
    const choices = optionsOf(shape).flatMap((option): readonly FormChoice[] => {
      if (option.kind === "flag") return flags;
      if (option.kind === "word") return option.words.map((word) => choiceOf(word, this.#vocabulary));
      // What a ruling sets has no description, and is most often an owner.
      if (option.kind === "anything") return this.#vocabulary.choices.anyPlayer ?? [];
      return "of" in option ? (this.#vocabulary.choices[option.of] ?? []) : [];
    });
    return choices.find(({ value }) => value === typed)?.label ?? typed;
  }

  /** A key of the format by its label, and any other by its name. */
  key(key: string, above: Shape): string {
    const known = keyIn(above, key);
    return known ? this.#text.words(known.label) : this.word(key, idsIn(above));
  }

  value(value: Plain, shape: Shape): string {
    if (value === null || typeof value === "string") return this.word(value ?? "", shape);
    if (Array.isArray(value))
      return value.map((item) => this.value(item, shapeUnder(shape, 0))).join(value.some(isMapping) ? " | " : ", ");
    const entries = Object.entries(value).map(([key, inner]) => {
      const [name, told] = [this.key(key, shape), this.value(inner, shapeUnder(shape, key))];
      if (told === "") return name;
      return isMapping(inner) ? `${name} (${told})` : this.#text.words(says.keyed({ key: name, value: told }));
    });
    return entries.join(" · ");
  }
}
