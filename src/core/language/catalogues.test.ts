import { expect, test } from "vitest";

const modules = import.meta.glob(["../../**/messages.ts", "../../**/messages/*.ts", "!**/*.test.ts"], { eager: true });

const placeholdersOf = (template) =>
  [...new Set(Array.from(template.matchAll(/\{(\w+)[^}]*\}/g), ([, name]) => name))].sort();

/** Every phrase of every catalogue. */
const phrases = Object.entries(modules).flatMap(([file, exports]) =>
  Object.values(exports)
    .filter((value) => typeof value === "object")
    .flatMap((entries) => Object.values(entries))
    .filter((speaker) => typeof speaker === "function" && speaker.length === 0)
    .map((speaker) => ({ file, ...speaker() })),
);

test("English and French say the same things", () => {
  expect(phrases.length).toBeGreaterThan(500);
  expect(phrases.filter(({ wording: { en, fr } }) => `${placeholdersOf(en)}` !== `${placeholdersOf(fr)}`)).toEqual([]);
});
