import { expect, test, vi } from "vitest";

const CALL = /\bcatalogue\(/g;

const modules = import.meta.glob(["../../**/*.{ts,tsx}", "!**/*.test.ts"]);
const sources = import.meta.glob(["../../**/*.{ts,tsx,astro}", "!**/*.test.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});

const placeholdersOf = (template) =>
  [...new Set(Array.from(template.matchAll(/\{(\w+)[^}]*\}/g), ([, name]) => name))].sort();

/** Each catalogue is caught as it is made, so it need not be exported, nor lie in a file of messages. */
async function cataloguesIn(files) {
  const made = [];
  const phrase = await import("./phrase.ts");
  vi.resetModules();
  vi.doMock("./phrase.ts", () => ({
    ...phrase,
    catalogue(entries) {
      made.push(entries);
      return phrase.catalogue(entries);
    },
  }));
  try {
    for (const file of files) await modules[file]();
  } finally {
    vi.doUnmock("./phrase.ts");
    vi.resetModules();
  }
  return made;
}

test("English and French say the same things, in every catalogue", async () => {
  const calls = Object.entries(sources).flatMap(([file, text]) => text.match(CALL)?.map(() => file) ?? []);
  const catalogues = await cataloguesIn(calls);
  const phrases = catalogues.flatMap(Object.values);
  expect(catalogues).toHaveLength(calls.length);
  expect(phrases.length).toBeGreaterThan(500);
  expect(phrases.filter(({ en, fr }) => `${placeholdersOf(en)}` !== `${placeholdersOf(fr)}`)).toEqual([]);
});
