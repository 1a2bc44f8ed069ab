import fc from "fast-check";
import { expect, test } from "vitest";
import { type Plain, plainOf } from "../input/yaml/node.ts";
import { parseYaml } from "../input/yaml/parse.ts";
import { applyEdits } from "./apply.ts";
import { editsBetween, tidied } from "./differences.ts";

const read = (text: string) => plainOf(parseYaml({ path: "a.yaml", text }));
const rewritten = (text: string, after: Plain) =>
  editsBetween(read(text), after, []).reduce((now, edit) => applyEdits({ path: "a.yaml", text: now }, [edit]), text);

test("an item that moves keeps its line, and one that changes keeps the rest of it", () => {
  const text = "rules:\n  - { name: A,  add: 1 } # first\n  - { name: B,  add: 2 } # second\n";
  const after = {
    rules: [
      { name: "B", add: "2" },
      { name: "A", add: "5" },
    ],
  };
  expect(rewritten(text, after)).toBe("rules:\n  - { name: B,  add: 2 } # second\n  - { name: A,  add: 5 } # first\n");
});

test("the edits between any two values lead from one to the other", () => {
  const key = fc.constantFrom("a", "b", "c");
  const { value } = fc.letrec<{ value: Plain }>((again) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("1", "x", "two words"),
      fc.array(again("value"), { maxLength: 4 }),
      fc.dictionary(key, again("value"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      expect(read(rewritten(`top: ${JSON.stringify(before)}\n`, { top: after }))).toEqual({ top: after });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("blanks are left out, and an empty list or mapping is not", () => {
  expect(tidied({ a: " ", b: ["", " x "], c: {}, d: [], e: null })).toEqual({ b: ["x"], c: {}, d: [] });
});
