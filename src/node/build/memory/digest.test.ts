import fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "./digest.ts";

test("values have the same digest exactly when they are written alike", () => {
  const value = fc.jsonValue({ stringUnit: fc.constantFrom('"', ",", ":", "1", "=", "#", "[") });
  const property = fc.property(
    value,
    value,
    (a, b) => (digest(a) === digest(b)) === (JSON.stringify(a) === JSON.stringify(b)),
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(digest(["a", "b"])).not.toBe(digest(['a,"1:b']));
});

test("a large shared object is read once, and sharing does not change a digest", () => {
  let reads = 0;
  const text = "x".repeat(1000);
  const shared = Object.defineProperty({}, "text", { enumerable: true, get: () => ++reads && text });
  expect(digest([shared, { shared }])).toBe(digest([{ text }, { shared: { text } }]));
  expect(reads).toBe(1);
});

test("what cannot be seen into is refused, not taken for unchanged", () => {
  for (const value of [new Map([[1, 2]]), new Date(0), () => 1]) expect(() => digest({ value })).toThrow("plain data");
});
