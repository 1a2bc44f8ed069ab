import { yesOrNo } from "../fields/values.ts";
import { things } from "../messages/values.ts";
import { spellingOf, type Term } from "../words/spelling.ts";

/** The keys that keep something from the public, in every spelling that a GM may try. */
export const SECRET_KEYS = {
  draft: { en: "draft", fr: "brouillon" },
  gm: { en: "gm", fr: "mj" },
  truth: { en: "truth", fr: "vérité" },
  "planted-by": {
    en: "planted-by",
    fr: "lancée-par",
    also: ["lancé", "semé", "planté", "répandu", "propagé"].flatMap((verb) => [`${verb}-par`, `${verb}e-par`]),
  },
  to: { en: "to", fr: "pour", also: ["à", "destinataire", "destinataires"] },
  reveal: { en: "reveal", fr: "révélation", also: ["revealed", "révéler", "révélé", "révélée", "dévoiler"] },
} satisfies Record<string, Term>;

export const secretKeys = spellingOf(things.key, SECRET_KEYS);

/** A story has dialogue and letters; a text of YAML has keys all around it; the GM's notes may say anything. */
export type TextKind = "story" | "text" | "notes";

/** The name of a secret key, then a colon, which may yet be prose. */
interface Mention {
  readonly key: keyof typeof SECRET_KEYS;
  readonly typed: string;
  readonly before: string;
  /** No space follows the colon. */
  readonly isTight: boolean;
  /** To the end of its line or its clause, without quotes. */
  readonly value: string;
  readonly after: string;
}

const NAME_THEN_COLON =
  /(?:^|[^\p{L}\p{M}\p{N}?&/`])(?=(([\p{L}\p{M}\p{Cf}]{1,20}(?:[\s\p{Pd}_]{1,4}(?:by|par))?)["'”*_]{0,2}[^\S\r\n]{0,40}[:=：]+))/giu;
const LOOKED_AT = 200;
const OPENS_LINE = /(?:^|\n)(?:[^\S\n]|[\p{Pd}*+•>_"'“{[]|\d[.)] )*$/u;
const OPENS_CLAUSE = /[,;.!?…([{|#\p{Pd}][\s"'“*_]*$/u;
const AFTER_ARTICLE = /(?:^|\P{L})(?:the|this|one|his|her|their|our|whole|la|le|une|sa|cette|leur|du|au)\s+$/iu;
/** The line above is long and stops in mid-sentence, as where an editor wraps them. */
const RUNS_ON = /.{40}[\p{L},] ?\r?\n$/u;

const isFlag = (value: string): boolean => yesOrNo(value.replace(/\.$/, "")) !== undefined || value === "1";

/** Whether the value is one that the key takes, and that no sentence would have. */
function hasKeysValue({ key, value }: Mention): boolean {
  if (key === "reveal") return /^(?:turn|tour)? ?\d+$/i.test(value);
  if (key === "planted-by") return /^[\p{L}\d-]+$/u.test(value);
  if (key === "to") return /^\[[\p{L}\d, -]+$/u.test(value);
  return (key === "draft" || key === "truth") && isFlag(value);
}

function isKeyInText({ key, typed, before, isTight, value }: Mention): boolean {
  const opensText = /^["']?\s*$/.test(before);
  if (opensText && typed !== typed.toLowerCase()) return false;
  const standsApart = isTight || OPENS_LINE.test(before) || OPENS_CLAUSE.test(before);
  return standsApart && (key !== "to" || /^[\p{L}[]|^$/u.test(value));
}

/** One to four words, the first and the last with a capital, perhaps as a link. */
const NAME = /^\[*\p{Lu}[\p{L}-]*(?:(?: \p{L}+){0,2} \p{Lu}[\p{L}-]*)?\]*(?: ?[`(]|\.?$)/u;
/** In quotes, or an exclamation or a question. */
const SPEECH = /^[\s*_]*["“«]|^.*[!?][\s*_]*(?:\n|$)/u;
const REPLY = /^.*\n[\s>*_\p{Pd}]*(\p{Lu}[\p{L} '’-]{0,24}?)[\s*_]*:[\s*_]+["“«\p{Lu}]/u;

/** With a capital, "GM:" may credit the GM, or give them a line in a dialogue. */
function isSpokenOrSigned({ value, after }: Mention): boolean {
  const speaker = REPLY.exec(after)?.[1];
  return NAME.test(value) || SPEECH.test(after) || (speaker !== undefined && !secretKeys.find(speaker));
}

/** A capital is how a sentence opens, but also how a phone or a word processor opens any line. */
function isProseWithCapital(mention: Mention): boolean {
  if (mention.key === "gm") return isSpokenOrSigned(mention);
  return mention.key !== "truth" || /^\p{L}+\.$/u.test(mention.value);
}

function isKeyInStory(mention: Mention): boolean {
  const { key, typed, before, value } = mention;
  if (!OPENS_LINE.test(before) || (typed !== typed.toLowerCase() && isProseWithCapital(mention))) return false;
  if (key === "to") return /^\p{L}[\p{L}\d-]*$/u.test(value);
  return key === "planted-by" || !RUNS_ON.test(before);
}

function isKey(mention: Mention, setting: TextKind): boolean {
  const { key, typed, before, value } = mention;
  if (setting === "notes") {
    const standsApart = OPENS_LINE.test(before) || /[,{] *["']?$/.test(before);
    return key === "draft" && standsApart && isFlag(value) && yesOrNo(value) !== false;
  }
  if (hasKeysValue(mention)) {
    if (OPENS_LINE.test(before)) return true;
    const endsSentence = value.endsWith(".") && !OPENS_CLAUSE.test(before);
    return !endsSentence && !AFTER_ARTICLE.test(before);
  }
  if (key === "draft" || key === "reveal" || AFTER_ARTICLE.test(before)) return false;
  const isNoWord = (key === "gm" && typed !== typed.toUpperCase()) || (key === "planted-by" && !/\s/.test(typed));
  return isNoWord || (setting === "text" ? isKeyInText : isKeyInStory)(mention);
}

/** A comma ends a value only where another key follows: "Truth: no, never" is a sentence. */
const valueIn = (after: string): string =>
  after
    .replace(/(?:[\r\n#})|]|\](?!\()|[,;] *(?:[\r\n]|$|["']?[\p{L} -]{1,20}["']? ?[:=])).*/su, "")
    .replace(/["'“”«»*_\\]/g, "")
    .trim();

/** The first secret key that stands in a text as a key, and not as a word of a sentence. */
export function secretKeyIn(text: string, setting: TextKind): { key: string; offset: number } | undefined {
  for (const { 0: lead, 1: whole = "", 2: typed = "", index: start } of text.matchAll(NAME_THEN_COLON)) {
    const index = start + lead.length;
    const key = secretKeys.find(typed);
    // Unlike "à", a bare "a" or "A" heads an answer or an item.
    if (!key || /^a$/i.test(typed)) continue;
    const before = text.slice(Math.max(index - LOOKED_AT, 0), index);
    const after = text.slice(index + whole.length, index + whole.length + LOOKED_AT);
    const mention = { key, typed, before, after, isTight: /^\p{L}/u.test(after), value: valueIn(after) };
    if (isKey(mention, setting)) return { key: typed, offset: index };
  }
  return undefined;
}
