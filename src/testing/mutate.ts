import type { Chance } from "./chance.ts";

// biome-ignore format: a list of words reads best as prose
const SLIPS = [
  "", "0", "-1", "1", "6", "13", "999999999", "1e9", "2.5", "waived", "pass", "none", "all", "null", "yes", "no", "[]", "{}",
  "[[1]]", "{ a: 1 }", "[1, 1]", "[6, 6, 6]", "A1", "ZZ99", "__proto__", "constructor", "*a", "&a", "!!x", "'", '"', "#", ":", ",",
  "\t", "\u00a0", "\u0000", "\ud800", "<", "{", "<!--", "<Map turn=\"1\" />", "---", "0D6", "100D6x999", "draw", "unplayed",
];

// biome-ignore format: a list of words reads best as prose
const KEYS = [
  "status: open", "allow: It seemed right", "notes: A note", "forfeit: true", "draft: true", "absent: [WORD]", "leave: [WORD]",
  "leave: [{ player: WORD, to: WORD }]", "join: { WORD2: { capital: WORD } }", "end: { why: Time }", "house-rules: { turns: 1 }",
  "rulings: [{ why: So, hex: WORD, set: { owner: WORD } }]", "rulings: [{ why: So, hex: WORD, set: { terrain: WORD } }]",
  "rulings: [{ why: So, player: WORD, add: { WORD: -9 } }]", "house-rules: { WORD: false }", "house-rules: { WORD: { WORD: 0 } }",
];

const WORD = /[\p{L}\p{N}-]+/gu;

/** A text with one slip in it, of the kinds that editing makes. `words` are others that could plausibly be typed. */
export function mutated(text: string, words: readonly string[], chance: Chance): string {
  const lines = text.split("\n");
  // Most slips that matter are in the keys, not in the story below them.
  const keyLines = lines.indexOf("---", 1) > 0 && !chance.oneIn(8) ? lines.indexOf("---", 1) : lines.length;
  const at = chance.die(keyLines) - 1;
  const line = lines[at];
  const swap = (by: (word: string) => string): string => {
    const found = [...line.matchAll(WORD)];
    const { 0: word = "", index = 0 } = chance.pick(found) ?? {};
    return line.slice(0, index) + by(word) + line.slice(index + word.length);
  };
  const shapeOf = (word: string): string =>
    word
      .replace(/[a-z-]+/g, "a")
      .replace(/[A-Z]/g, "A")
      .replace(/\d/g, "0");
  const alike = (word: string): string =>
    chance.pick(words.filter((other) => shapeOf(other) === shapeOf(word))) ?? word;
  const key = (): string => chance.pick(KEYS).replaceAll("WORD", () => chance.pick(words));
  const edits = [
    () => [],
    () => [line, line],
    () => [line, chance.pick(lines)],
    () => [line.slice(0, chance.die(line.length + 1) - 1)],
    () => [` ${line}`],
    () => [swap(() => chance.pick(SLIPS))],
    () => [line.replace(/(?<=: ).*/, () => chance.pick(SLIPS))],
    () => [swap(alike)],
    () => [swap(alike)],
    () => [swap(alike).replace(/ \}$/, ", allow: So be it }")],
    () => [line.replace(/\b\d\b/, () => `${chance.die(6)}`)],
    () => [/^ */.exec(line)[0] + key(), line],
  ];
  return lines.toSpliced(at, 1, ...chance.pick(edits)()).join("\n");
}

export const wordsIn = (text: string): string[] => [...new Set(text.match(WORD))];
