import { tidied } from "../../../core/edit/differences.ts";
import { voiceOf } from "../../../core/engine/chronicler/voice.ts";
import { shapesOf } from "../../../core/engine/keys/shapes.ts";
import type { Clause } from "../../../core/engine/system.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import { attempt } from "../../../core/input/problem.ts";
import { Guide } from "../../../core/input/words/guide.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { label, say } from "../../../core/language/say.ts";
import { formAt, formOf, type MappingForm, withKeys } from "../../../core/session/forms/form.ts";
import { type KeyedFile, understood } from "../../../core/session/forms/keyed-file.ts";
import { amended, inForce, laid, yielding } from "../../../core/session/forms/layers.ts";
import type { Remark } from "../../../core/session/forms/remarks.ts";
import { namesIn, vocabularyOf } from "../../../core/session/forms/vocabulary.ts";
import type { Session } from "../../../core/session/session.ts";
import { says } from "../messages/founding.ts";
import { fileOfTurn, type Rewritten, reached, rewritten, turnFile } from "./keyed-files.ts";

export const KEY = "house-rules";

const rulesForm = (turn: Turn): MappingForm =>
  withKeys(formAt(formOf(shapesOf(turn.system).campaign, vocabularyOf(turn)), [KEY]), () => true);

/** A campaign's house rules, in the files that hold them. */
export class RuleLayers {
  readonly form: MappingForm;
  readonly standard: Plain;
  /** The turn from which they can change, unless no turn is finished or no more can be played. */
  readonly from: number | undefined;
  readonly #session: Session;
  readonly #turn: Turn;
  readonly #layers: ReadonlyMap<number, KeyedFile>;

  constructor(session: Session) {
    const turn = reached(session);
    const { system, houseRules } = turn;
    const numbers = [0, ...houseRules.since.values()].sort((a, b) => a - b);
    const next = turn.world.ending ? undefined : attempt([], () => session.inPlay.number);
    this.form = rulesForm(turn);
    this.standard = understood(houseRules.standard, Guide.to(system.keys.tables, system.glossary, namesIn(turn)));
    this.from = next === 1 ? undefined : next;
    this.#session = session;
    this.#turn = turn;
    this.#layers = new Map(numbers.map((number) => [number, fileOfTurn(turn, number)]));
  }

  /** Those in force before a turn, or else now. */
  rules(before = Infinity): Plain {
    const layers = [...this.#layers].filter(([number]) => number < before).map(([, file]) => file.at(KEY));
    return inForce(layers.reduce(laid, this.standard), this.form) ?? {};
  }

  /** The files as they must be for these rules to hold, from the start or else from the turn in play. */
  async rewrittenFor(wanted: Plain, isFromStart: boolean): Promise<Rewritten[]> {
    const { form, from } = this;
    const { campaign } = this.#turn;
    const amendment = { before: this.rules(), after: laid(this.standard, tidied(wanted)) };
    if (isFromStart || from === undefined) {
      return Array.from(this.#layers, ([number, file]) => {
        const own = file.at(KEY);
        const layer = number === 0 ? amended(own, this.standard, amendment, form) : yielding(own, amendment);
        return rewritten(campaign, file, file.with([KEY], layer));
      });
    }
    return (await this.#session.apply([])).map((change) => {
      const file = turnFile(this.#turn, change.file, change.after);
      const keys = file.with([KEY], amended(file.at(KEY), this.rules(from), amendment, form));
      return { ...change, after: keys.source.text, keys };
    });
  }
}

/** One of a club's own rules, as the site will word it. */
export interface Sentence {
  readonly name: string | undefined;
  readonly text: string;
  readonly within: readonly Sentence[];
}

/** How a club's own rules read, and what their formulas come to. */
interface Reading {
  readonly form: MappingForm;
  readonly values: readonly Remark[];
  /** Those that a formula can read. */
  readonly names: readonly string[];
  readonly sentences: readonly Sentence[];
}

export function readingOf(turn: Turn): Reading {
  const { system, number } = turn;
  const voice = voiceOf(turn);
  const { names: readable = [], all = [] } = system.view.formulas?.(turn) ?? {};
  function worth(values: ReadonlyMap<string, number>, isTest: boolean): Value {
    const nameOf = (id: string): string => voice.playerName(id) ?? id;
    const names = [...values].flatMap(([id, value]) => (value === 0 ? [] : nameOf(id)));
    if (isTest) return names.length > 0 ? says.trueFor({ number, names }) : says.trueForNone({ number });
    const [value = 0, other] = new Set(values.values());
    if (other === undefined) return says.valueIs({ number, value });
    const each = Array.from(values, ([id, value]) => says.valueFor({ value, name: nameOf(id) }));
    return says.valuesAre({ number, values: each });
  }
  const sentenceOf = ({ name, text, clauses = [] }: Clause): Sentence => ({
    name: name === undefined ? undefined : label(name, voice),
    text: text.map((sentence) => label(sentence, voice)).join(" "),
    within: clauses.map(sentenceOf),
  });
  return {
    form: rulesForm(turn),
    values: all.map(({ path, supposed, values, isTest }) => ({
      path: [KEY, ...path],
      text: label(
        supposed.length > 0 ? says.supposing({ supposed, worth: worth(values, isTest) }) : worth(values, isTest),
        voice,
      ),
      isFault: false,
    })),
    names: readable.map((name) => say(name, voice)),
    sentences: (system.view.ownRules?.(turn) ?? [])
      .filter(({ clauses }) => clauses.length > 0)
      .map(({ title, clauses }) => sentenceOf({ name: title, text: [], clauses })),
  };
}
