import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { LANGUAGES } from "../core/language/phrase.ts";

const modules = import.meta.glob(
  ["./**/messages.ts", "../orders/**/messages.ts", "../site/messages/orders.ts", "../node/**/messages/launchers.ts"],
  { eager: true },
);
const wordings = Object.values(modules)
  .flatMap(Object.values)
  .flatMap(Object.values)
  .flatMap((speaker) => (typeof speaker === "function" ? speaker().wording : []));

const textOf = (language) => readFileSync(language === "en" ? "docs/tutorial.md" : "docs/tutorial.fr.md", "utf8");
const quotedIn = (language) =>
  Array.from(textOf(language).matchAll(/\*\*(.+?)\*\*/g), ([, words]) => words.replace(/\d+/, "{number}"));

describe.each(LANGUAGES)("the tutorial (%s)", (language) => {
  test("puts in bold only words that are on a screen", () => {
    const known = wordings.map((wording) => wording[language]);
    expect(quotedIn(language).length).toBeGreaterThan(30);
    expect(quotedIn(language).filter((words) => !known.includes(words))).toEqual([]);
  });

  test("shows light pictures, in its own language", () => {
    const pictures = textOf(language).match(/pictures\/[^)]+/g);
    expect(pictures.filter((file) => file.endsWith(".fr.webp") !== (language === "fr"))).toEqual([]);
    expect(pictures.filter((file) => statSync(join("docs", file)).size >= 70_000)).toEqual([]);
  });

  test("runs a script that exists", () => {
    expect(manifest.scripts).toHaveProperty(/npm run (\w+)/.exec(textOf(language))[1]);
  });
});

test("both tutorials name the same buttons, in the same order", () => {
  const french = quotedIn("fr");
  const isPair = (english, index) => wordings.some(({ en, fr }) => en === english && fr === french[index]);
  expect(quotedIn("en").filter((english, index) => !isPair(english, index))).toEqual([]);
});
