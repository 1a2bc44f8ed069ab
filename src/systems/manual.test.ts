import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../core/language/phrase.ts";
import { houseRuleTables, keyTables } from "../testing/key-tables.ts";
import { SYSTEMS } from "./index.ts";

const systems = await Promise.all(Object.values(SYSTEMS).map((load) => load()));

/** What comes before the first generated heading is written by hand. */
async function expectPage(name: string, language: string, tables: string) {
  const page = `docs/${name}${language === "en" ? "" : `.${language}`}.md`;
  const [introduction] = readFileSync(page, "utf8").split(/\n## (?:The tables of|Les tables|The keys of|Les clés de) /);
  await expect(`${introduction}\n${tables}\n`).toMatchFileSnapshot(`../../${page}`);
}

describe.each(LANGUAGES)("the manual in %s (after a change, run this file with --update)", (language) => {
  test("lists every key", () => expectPage("keys", language, keyTables(systems, language)));

  test("lists every table", () => {
    const tables = systems.filter(({ defaults }) => defaults).map((system) => houseRuleTables(system, language));
    return expectPage("house-rules", language, tables.join("\n\n"));
  });
});
