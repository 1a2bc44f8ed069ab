import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commonShapes, shapesOf } from "../core/engine/keys/shapes.ts";
import { COMMON_KEYS } from "../core/input/messages/keys.ts";
import { SECRET_KEYS, secretKeys } from "../core/input/secrets/keys.ts";
import { fold } from "../core/language/fold.ts";
import { campaignAt } from "../node/campaigns/open.ts";
import { campaignOf, run } from "../testing/campaigns.ts";
import { readCase } from "../testing/cases.ts";
import { inFrench } from "../testing/french.ts";
import { SYSTEMS } from "./index.ts";

function* partsOf(shape) {
  yield shape;
  const inner = [
    shape.item,
    shape.key,
    shape.value,
    ...(shape.options ?? []),
    ...(shape.keys ?? []).map((key) => key.shape),
  ];
  for (const part of inner) if (part) yield* partsOf(part);
}

/** Words that both languages spell alike. */
const ALIKE = new Set(
  `massacre mine assassins sabotage transmutation famine empire ogres chaos rebellion revolution regeneration m i a desert
  village rare composition manufactorum space-marines blood-angels space-wolves necrons orange lion dragon rose rat serpent
  kraken golem`.split(/\s+/),
);

describe.each(Object.keys(SYSTEMS))("in %s", (id) => {
  const load = async () => {
    const system = await SYSTEMS[id]();
    const parts = Object.values({ ...commonShapes(), ...shapesOf(system) }).flatMap((shape) => [...partsOf(shape)]);
    return { system, parts, keys: parts.flatMap(({ keys = [] }) => keys) };
  };

  test("every key has a French spelling and a line on what it is for", async () => {
    const { system, keys } = await load();
    const lacking = keys.filter(({ spelling, help }) => !help || system.glossary.formsOf(spelling.en).length === 0);
    expect([...new Set(lacking.map(({ spelling }) => spelling.en))]).toEqual([]);
  });

  test("no spelling could mean two keys of one mapping", async () => {
    const clashes = (await load()).parts.flatMap(({ keys = [] }) => {
      const forms = keys.flatMap(({ spelling, also }) => [...new Set([spelling.en, spelling.fr, ...also].map(fold))]);
      return forms.filter((form, index) => forms.indexOf(form) !== index);
    });
    expect([...new Set(clashes)]).toEqual([]);
  });

  // A French form that another word has taken is no longer given for the first, so this finds clashes too.
  test("every word has its own French spelling", async () => {
    const words = (await load()).parts.flatMap(({ words = [] }) => words);
    const english = words.filter(({ en, fr }) => en === fr && !ALIKE.has(en.toLowerCase()));
    const keys = (await SYSTEMS[id]()).glossary;
    expect([...new Set(english.map(({ en }) => en).filter((en) => keys.inFrench(en) !== en))]).toEqual([]);
  });

  test("no French message quotes an English key", async () => {
    const sources = import.meta.glob(["../**/*.ts", "!../**/*.test.ts", "!../testing/**"], {
      eager: true,
      query: "?raw",
      import: "default",
    });
    const own = Object.entries(sources).filter(([file]) => file.startsWith("../") || file.startsWith(`./${id}/`));
    const { keys } = await load();
    const english = new Set(keys.flatMap(({ spelling: { en, fr } }) => (en === fr ? [] : [en])));
    const quoted = own
      .flatMap(([, text]) => text.match(/\bfr: ".*"/g) ?? [])
      .flatMap((message) => message.match(/`[^`]+`/g) ?? [])
      .filter((code) => !/^`(?:chronicle|git|npm) |^`\d{4} |[./]\w*`$/.test(code))
      .filter((code) =>
        code
          .replace(/\{\S+\}/g, "")
          .split(/[^\p{L}'-]+/u)
          .some((word) => english.has(word)),
      );
    expect(quoted).toEqual([]);
  });
});

test("the guard on secrets knows every French spelling of their keys", () => {
  for (const key of Object.keys(SECRET_KEYS))
    for (const form of COMMON_KEYS.formsOf(key)) expect(secretKeys.find(form), form).toBe(key);
});

const cases = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".case"));

async function outcomeOf(folder: string) {
  const { problems } = JSON.parse((await run(folder, "check", "--json")).stdout);
  const { stdout } = await run(folder, "state", "--json");
  return { problems: problems.map(({ severity, file, line }) => `${severity} ${file}:${line}`), state: stdout };
}

test.each(cases.sort())("%s gives the same state and problems in French", async (name) => {
  const { files } = readCase(join("src", name));
  const english = campaignOf(files);
  const campaign = await campaignAt(english).catch(() => undefined);
  const expected = await outcomeOf(english);
  // A campaign that cannot be opened has no rule system to spell it.
  if (!campaign) return expect(expected.problems).not.toEqual([]);
  const french = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, inFrench(campaign, path, text)]),
  );
  expect(french["campaign.yaml"]).toMatch(/^règles ?:/m);
  expect(await outcomeOf(campaignOf(french))).toEqual(expected);
});
