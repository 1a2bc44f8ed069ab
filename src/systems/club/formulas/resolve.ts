import type jsep from "jsep";
import {
  corrected,
  type Node,
  namesakeOf,
  refuse,
  Spelling,
  spellingOf,
  type Term,
  type Value,
  wholeNumberIn,
} from "../../../kit.ts";
import { says } from "../messages/formulas.ts";
import { FUNCTIONS, kinds, RIVAL, WORDS, type Word } from "../messages/terms.ts";
import { BEFORE_NOT, type Parsed } from "./parse.ts";
import type { Expression, Formula, Name, Operator } from "./terms.ts";

/** What a formula can read where it stands. */
export interface Scope {
  readonly figures: Spelling;
  readonly isPerPlace: (figure: string) => boolean;
  readonly battleNumbers: readonly string[];
  readonly orderNumbers?: readonly string[];
  readonly has: readonly Circumstance[];
}

export type Circumstance = "place" | "battle" | "result" | "roll";

/** How each word is written, and what it has no meaning without. */
const USAGE: Record<Word, { forms: readonly Form[]; needs?: readonly Circumstance[] }> = {
  turn: { forms: ["alone"] },
  rank: { forms: ["alone"] },
  wins: { forms: ["alone"] },
  draws: { forms: ["alone"] },
  losses: { forms: ["alone"] },
  played: { forms: ["alone"] },
  player: { forms: ["dot"] },
  places: { forms: ["alone", "brackets"] },
  total: { forms: ["brackets"] },
  place: { forms: ["dot"], needs: ["place"] },
  everyone: { forms: ["brackets"], needs: ["place"] },
  touching: { forms: ["alone", "brackets"], needs: ["place"] },
  linked: { forms: ["brackets"], needs: ["place"] },
  attacking: { forms: ["alone"], needs: ["battle"] },
  won: { forms: ["alone"], needs: ["battle", "result"] },
  score: { forms: ["alone"], needs: ["battle"] },
  support: { forms: ["alone"], needs: ["battle"] },
  fortified: { forms: ["alone"], needs: ["battle"] },
  roll: { forms: ["alone"], needs: ["roll"] },
};

type Form = "alone" | "dot" | "brackets";

const ENDINGS: Record<Form, string> = { alone: "", dot: ".…", brackets: "(…)" };
const shownAs = ({ en, fr }: Term, form: Form): Value => ({ en: en + ENDINGS[form], fr: fr + ENDINGS[form] });

/** Each way to write each word of a formula. */
export const USES: readonly Value[] = [
  ...Object.entries(USAGE).flatMap(([word, { forms }]) => forms.map((form) => shownAs(WORDS[word as Word], form))),
  shownAs(RIVAL, "dot"),
  ...Object.values(FUNCTIONS).map((term) => shownAs(term, "brackets")),
];

/** Whether it has a value only in a battle, at a place, or once dice are rolled or an order given. */
export const isCircumstantial = (name: Name): boolean =>
  name.kind === "word" ? USAGE[name.word].needs !== undefined : name.kind !== "figure" || name.isHere;

const LACKS = { place: says.noPlace, battle: says.noBattle, result: says.noResult, roll: says.noRoll };
const words = spellingOf(kinds.name, WORDS);
const functions = spellingOf(kinds.name, FUNCTIONS);
const rival = spellingOf(kinds.name, { rival: RIVAL });

/** The names that these words make when some are joined by hyphens, the longest first; or none. */
function namesIn(parts: readonly string[], isKnown: (name: string) => boolean): string[] {
  const names: string[] = [];
  for (let [start, end] = [0, parts.length]; start < parts.length; end--) {
    if (end === start) return [];
    const name = parts.slice(start, end).join("-");
    if (!isKnown(name) && !(start > 0 && end === start + 1 && name.includes("."))) continue;
    names.push(name);
    [start, end] = [end, parts.length + 1];
  }
  return names;
}

/** In `min(gold, 1,500)` or `min(or * 1,5; 9)`, one comma is written unlike the others, and so is part of a number. */
function numberWithCommaIn(text: string): string | undefined {
  const hasOthers = /, |;|\d,0\d/.test(text) || /\D,\d{1,3},\d{3}\)/.test(text);
  return hasOthers ? /(?:^|[^\p{L}\d])(\d+,\d+)/u.exec(text)?.[1] : undefined;
}

/** Gives each name of one formula its meaning, and refuses all that jsep reads and a formula cannot hold. */
class Resolver {
  readonly #parsed: Parsed;
  readonly #scope: Scope;

  constructor(parsed: Parsed, scope: Scope) {
    this.#parsed = parsed;
    this.#scope = scope;
  }

  term(tree: jsep.Expression): Expression {
    const node = tree as jsep.CoreExpression;
    switch (node.type) {
      case "Literal":
        return { kind: "number", value: this.#number(node) };
      case "UnaryExpression":
        return this.#signed(node);
      case "BinaryExpression":
        if (node.operator !== "not") return this.#operation(node.operator as Operator, [node.left, node.right]);
        return node.left.type === BEFORE_NOT ? this.#operation("not", [node.right]) : this.#nonsense();
      case "CallExpression":
        return this.#call(this.#path(node.callee), node.arguments);
      default:
        return this.#name(this.#path(node));
    }
  }

  #refuse(message: Value, mended?: string): never {
    const { slot } = this.#parsed;
    const node = slot.node as Node;
    const isQuoted = node.kind === "scalar" && !node.isPlain;
    return refuse(slot, message, mended && corrected(node, isQuoted ? JSON.stringify(mended) : mended));
  }

  #nonsense(): never {
    return this.#refuse(says.syntax({ text: this.#parsed.text }));
  }

  #number({ value, raw }: jsep.Literal): number {
    if (typeof value === "boolean") return Number(value);
    if (typeof value !== "number") this.#nonsense();
    // In a formula, `1.500` is as likely to be one and a half.
    const whole = /^\d+$/.test(raw) ? wholeNumberIn(raw) : undefined;
    return whole !== undefined && Number.isSafeInteger(whole) ? whole : this.#refuse(says.notWhole({ text: raw }));
  }

  #signed({ operator, argument }: jsep.UnaryExpression): Expression {
    const term = this.term(argument);
    if (operator === "+") return term;
    if (term.kind === "number") return { kind: "number", value: 0 - term.value };
    return { kind: "operation", operator: "negate", operands: [term] };
  }

  #operation(operator: Operator, operands: readonly jsep.Expression[]): Expression {
    return { kind: "operation", operator, operands: operands.map((operand) => this.term(operand)) };
  }

  /** `rival.player.handicap`, as its words. */
  #path(tree: jsep.Expression | null): string[] {
    const node = tree as jsep.CoreExpression | null;
    if (node?.type === "Identifier") return [node.name.replaceAll("_", "-")];
    if (node?.type !== "MemberExpression" || node.computed || node.optional) this.#nonsense();
    return [...this.#path(node.object), ...this.#path(node.property)];
  }

  #call(path: readonly string[], operands: readonly jsep.Expression[]): Expression {
    const callee = path.join(".");
    const operator = functions.find(callee);
    if (operator) {
      const number = operands.length > (operator === "if" ? 3 : 2) && numberWithCommaIn(this.#parsed.text);
      if (number) this.#refuse(says.commaInNumber({ number }));
      const isSound = operator === "if" ? operands.length === 3 : operands.length > 0;
      return isSound ? this.#operation(operator, operands) : this.#refuse(says.usage({ forms: says[operator]() }));
    }
    if (path.length > 1 && rival.find(path[0] ?? "")) this.#refuse(says.rivalBrackets());
    const word = words.find(callee) ?? this.#unknown(callee);
    const [operand] = operands;
    if (operand?.type !== "Identifier" || operands.length > 1) this.#misused(word);
    const [of = ""] = this.#path(operand);
    return this.#word(word, "brackets", `${callee}(${of})`, word === "everyone" ? this.#perPlace(of) : of);
  }

  #perPlace(typed: string): string {
    const { figures, isPerPlace } = this.#scope;
    const id = figures.find(typed) ?? this.#refuse(figures.unknown(typed));
    return isPerPlace(id) ? id : this.#refuse(says.notPerPlace({ name: id }));
  }

  #name(path: readonly string[]): Name {
    const [head = "", ...rest] = path;
    const text = path.join(".");
    if (rest.length === 0) return this.#lone(head);
    if (rival.find(head)) {
      this.#need(["battle"], text);
      const name = this.#name(rest);
      const isShared =
        name.kind === "rival" || name.kind === "order-number" || ("word" in name && name.word === "roll");
      return isShared ? this.#refuse(says.notARivals({ name: text })) : { kind: "rival", text, name };
    }
    const word = words.find(head) ?? this.#unknown(text);
    return rest.length === 1 ? this.#word(word, "dot", text, rest[0]) : this.#misused(word);
  }

  /** The club's own ids come before a word's other spellings, and those before the club's display names. */
  #lone(text: string): Name {
    const { figures, battleNumbers, orderNumbers = [], has } = this.#scope;
    const figure = namesakeOf(text, figures.words);
    const [ofBattle, ofOrder] = [namesakeOf(text, battleNumbers), namesakeOf(text, orderNumbers)];
    const own: Name[] = [];
    if (figure) own.push(this.#figure(figure, text));
    if (ofOrder) own.push({ kind: "order-number", text, id: ofOrder });
    if (ofBattle && has.includes("battle")) own.push({ kind: "battle-number", text, id: ofBattle });
    const { forms = [], needs = [] } = USAGE[namesakeOf(text, words.words) as Word] ?? {};
    const isAlsoAWord = forms.includes("alone") && needs.every((need) => has.includes(need));
    if (own.length + Number(isAlsoAWord) > 1) this.#refuse(says.ambiguous({ name: text }));
    if (own[0]) return own[0];
    if (ofBattle) this.#need(["battle"], text);
    const word = words.find(text);
    return word ? this.#word(word, "alone", text) : this.#figure(figures.find(text) ?? this.#unknown(text), text);
  }

  #figure(id: string, text: string): Name {
    return { kind: "figure", text, id, isHere: this.#scope.isPerPlace(id) && this.#scope.has.includes("place") };
  }

  #word(word: Word, form: Form, text: string, of?: string): Name {
    const { forms, needs = [] } = USAGE[word];
    if (!forms.includes(form)) this.#misused(word);
    this.#need(needs, text);
    return { kind: "word", text, word, ...(of !== undefined && { of }) };
  }

  #need(needs: readonly Circumstance[], name: string): void {
    const lack = needs.find((need) => !this.#scope.has.includes(need));
    if (lack) this.#refuse(LACKS[lack]({ name }));
  }

  #misused(word: Word): never {
    const written = { alone: word, dot: `${word}.…`, brackets: `${word}(…)` };
    return this.#refuse(says.usage({ forms: USAGE[word].forms.map((form) => `\`${written[form]}\``) }));
  }

  /** A hyphen may have joined two names, or split one. */
  #unknown(text: string): never {
    const { figures, battleNumbers, orderNumbers = [] } = this.#scope;
    const own = new Spelling(kinds.name, [...figures.words, ...battleNumbers, ...orderNumbers]);
    const known = Spelling.ofAll(kinds.name, own, words);
    const whole = this.#parsed.text;
    const split = whole
      .match(/\p{L}[\p{L}\p{N}]*(?:-[\p{L}\p{N}]+)+/gu)
      ?.find((name) => known.find(name) && /-\d|\d-/.test(name));
    if (split) this.#refuse(says.splitName({ name: split }), whole.replaceAll(split, split.replaceAll("-", "_")));
    const isKnown = (part: string): boolean => Boolean(known.find(part) ?? words.find(part) ?? functions.find(part));
    const names = namesIn(text.split("-"), isKnown);
    if (names.length > 1) this.#refuse(says.joinedNames({ name: text }), whole.replaceAll(text, names.join(" - ")));
    return this.#refuse(known.unknown(text));
  }
}

export function resolved(parsed: Parsed, scope: Scope): Formula {
  return { slot: parsed.slot, text: parsed.text, term: new Resolver(parsed, scope).term(parsed.tree) };
}
