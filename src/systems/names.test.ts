import { expect, test } from "vitest";
import { SYSTEMS } from "./index.ts";

const shared = import.meta.glob(["../**/*.{ts,astro}", "!../{systems,cli,testing}/**", "!**/*.test.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});

test("no shared file names a rule system", () => {
  // "Club" is an everyday word too, so only a test of `rules` against it names the system.
  const ids = Object.keys(SYSTEMS).flatMap((id) => (id === "none" ? [] : id === "club" ? `== "${id}"` : id));
  expect(Object.keys(shared).length).toBeGreaterThan(100);
  expect(Object.keys(shared).filter((file) => ids.some((id) => shared[file].includes(id)))).toEqual([]);
});
