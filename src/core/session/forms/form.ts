import type { KeyDescription, Shape } from "../../input/fields/describe.ts";
import { capitalised, nameFromId } from "../../language/grammar.ts";
import type { Language, Wording } from "../../language/phrase.ts";
import { label } from "../../language/say.ts";

export interface FormChoice {
  /** As code spells it. */
  readonly value: string;
  readonly label: string;
}

/** What may be written at one place of a file, in the GM's words and with the campaign's own names. */
export type Form = Single | ChoiceForm | ListForm | KeyedForm | MappingForm | EitherForm;

type Single =
  | { readonly kind: "text" | "flag" | "date" | "dice" | "formula" }
  | { readonly kind: "number"; readonly least: number; readonly most: number };

export interface ChoiceForm {
  readonly kind: "choice";
  readonly choices: readonly FormChoice[];
  /** The club may have entries of its own besides. */
  readonly isOpen?: boolean;
}

export interface ListForm {
  readonly kind: "list";
  readonly item: Form;
  readonly length?: number | undefined;
}

export interface KeyedForm {
  readonly kind: "keyed";
  readonly key: Form;
  readonly value: Form;
}

export interface MappingForm {
  readonly kind: "mapping";
  readonly keys: readonly FormKey[];
  /** The key that a lone value stands for. */
  readonly shorthand?: string | undefined;
}

/** One of a few words, or else something to fill in: `victory-size: none`, or a number. */
export interface EitherForm {
  readonly kind: "either";
  readonly words: readonly FormChoice[];
  readonly other: Form;
}

export interface FormKey {
  readonly key: string;
  readonly label: string;
  readonly help?: string | undefined;
  readonly isRequired: boolean;
  readonly form: Form;
}

export interface Vocabulary {
  readonly language: Language;
  /** What the rules call their own words. */
  readonly labels: Readonly<Record<string, Wording>>;
  /** By the kind of name: `player`, `hex`, `army`… A kind that is not here is typed. */
  readonly choices: Readonly<Record<string, readonly FormChoice[]>>;
}

const FLAGS: readonly Wording[] = [
  { en: "true", fr: "oui" },
  { en: "false", fr: "non" },
];
const NO_LIMIT: Wording = { en: "No limit", fr: "Sans limite" };
const YES_AND_NO = { true: { en: "yes", fr: "oui" }, false: { en: "no", fr: "non" } };

export function choiceOf(word: Wording, { language, labels }: Omit<Vocabulary, "choices">): FormChoice {
  const own = Object.hasOwn(labels, word.en) ? labels[word.en] : undefined;
  const usual = language === "en" || word.fr === word.en ? nameFromId(word.en) : word.fr;
  return { value: word.en, label: capitalised(label(own ?? usual, { language })) };
}

/** The words among the options are gathered, and of the rest the most detailed is kept. */
function eitherOf(options: readonly Form[], language: Language): Form {
  const whole = options.find((option) => option.kind === "mapping" && option.shorthand);
  const rest = options.filter(({ kind }) => kind !== "choice" && kind !== "flag");
  const other = whole ?? rest.find(({ kind }) => kind === "mapping" || kind === "keyed") ?? rest[0];
  const named = options.flatMap((option) => (option.kind === "choice" ? option.choices : []));
  const flags = options.some(({ kind }) => kind === "flag")
    ? FLAGS.map((flag) => choiceOf(flag, { language, labels: YES_AND_NO }))
    : [];
  // What a lone value may be is offered by the key that it stands for, and `none` says all that `false` would.
  const words = whole ? [] : named.length > 0 ? named : flags;
  if (!other) return { kind: "choice", choices: [...named, ...flags] };
  const unbounded = (word: FormChoice): FormChoice =>
    word.value === "none" ? { ...word, label: NO_LIMIT[language] } : word;
  if (words.length === 0) return other;
  return { kind: "either", words: other.kind === "number" ? words.map(unbounded) : words, other };
}

function keyOf(described: KeyDescription, vocabulary: Vocabulary, isTable: boolean): FormKey {
  const { spelling, isRequired, shape } = described;
  const [name, help] = [described.label, described.help].map((words) => words && capitalised(label(words, vocabulary)));
  const form = formOf(shape, vocabulary, isTable || spelling.en === "house-rules");
  // A table's line is its name on the site's page of rules.
  return {
    key: spelling.en,
    label: (isTable && help) || `${name}`,
    help: isTable ? undefined : help,
    isRequired,
    form,
  };
}

export function formOf(shape: Shape, vocabulary: Vocabulary, isTable = false): Form {
  const within = (inner: Shape): Form => formOf(inner, vocabulary, isTable);
  switch (shape.kind) {
    case "word":
    case "entry": {
      const choices = shape.words.map((word) => choiceOf(word, vocabulary));
      return { kind: "choice", choices, isOpen: shape.kind === "entry" };
    }
    case "name":
    case "reference": {
      const choices = vocabulary.choices[shape.of];
      return choices ? { kind: "choice", choices } : { kind: "text" };
    }
    case "list":
      return { ...shape, item: within(shape.item) };
    case "keyed":
      return { kind: "keyed", key: within(shape.key), value: within(shape.value) };
    case "mapping":
      return { ...shape, keys: shape.keys.map((key) => keyOf(key, vocabulary, isTable)) };
    case "either":
      return eitherOf(shape.options.map(within), vocabulary.language);
    case "state":
      return { kind: "keyed", key: { kind: "text" }, value: { kind: "text" } };
    case "anything":
      return { kind: "text" };
    case "number":
      return shape;
    default:
      return { kind: shape.kind };
  }
}

/** The part of a form that a path leads to. Any key will do for a `keyed` one, and any index for a list. */
export function formAt(form: Form | undefined, path: readonly (string | number)[]): Form | undefined {
  const [key, ...rest] = path;
  if (key === undefined || !form) return form;
  if (form.kind === "either") return formAt(form.other, path);
  if (form.kind === "mapping") return formAt(form.keys.find((one) => one.key === key)?.form, rest);
  return formAt(form.kind === "keyed" ? form.value : form.kind === "list" ? form.item : undefined, rest);
}

/** A mapping's form with some of its keys only. */
export function withKeys(form: Form | undefined, isKept: (key: FormKey) => boolean): MappingForm {
  return { kind: "mapping", keys: form?.kind === "mapping" ? form.keys.filter(isKept) : [] };
}
