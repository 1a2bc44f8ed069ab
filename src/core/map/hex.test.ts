import fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf, cellOf, inMapOrder } from "./address.ts";
import { Grid } from "./grid.ts";
import { around, centreOf, distance, LAYOUTS } from "./layout.ts";

const cell = fc.record({ column: fc.nat(800), row: fc.nat(800) });
const square = (layout) =>
  new Grid(
    layout,
    [..."ABCDE"].flatMap((column) => [1, 2, 3, 4].map((row) => column + row)),
  );

test("AA follows Z, and map order goes by column, then row", () => {
  expect(addressOf({ column: 26, row: 9 })).toBe("AA10");
  expect(inMapOrder(["AA1", "B10", "Z3", "B2"])).toEqual(["B2", "B10", "Z3", "AA1"]);
});

test("an address gives back its cell", () => {
  fc.assert(
    fc.property(cell, (start) => void expect(cellOf(addressOf(start))).toEqual({ ...start })),
    { seed: 1 },
  );
});

test.each([
  ["flat-even", "C2", "B1 B2 C1 C3 D1 D2"],
  ["flat-even", "D2", "C2 C3 D1 D3 E2 E3"],
  ["flat-odd", "C2", "B2 B3 C1 C3 D2 D3"],
  ["pointy-even", "C2", "B2 C1 C3 D1 D2 D3"],
  ["pointy-odd", "C2", "B1 B2 B3 C1 C3 D2"],
])("in %s, %s touches %s", (layout, address, neighbours) => {
  expect(square(layout).neighbours(address).join(" ")).toBe(neighbours);
});

test("neighbours are one hex apart, by count and on the page", () => {
  const property = fc.property(cell, fc.constantFrom(...LAYOUTS), (start, layout) => {
    const from = addressOf(start);
    for (const to of around(from, layout).filter(Boolean)) {
      const [a, b] = [centreOf(from, layout), centreOf(to, layout)];
      expect(distance(from, to, layout)).toBe(1);
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(Math.sqrt(3));
    }
  });
  fc.assert(property, { seed: 2 });
});

test("regions and routes follow touching hexes", () => {
  const grid = square("flat-even");
  const route = (isOpen) => grid.route("A1", (at) => at === "C1", isOpen);
  expect(grid.regions(["A1", "A2", "C1"])).toEqual([["A1", "A2"], ["C1"]]);
  expect(route((at) => at !== "B1")).toEqual(["A1", "A2", "B2", "C2", "C1"]);
  expect(route((at) => !at.startsWith("B"))).toBeUndefined();
});
