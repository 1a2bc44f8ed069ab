import { expect, test } from "vitest";
import { Topology } from "./topology.ts";

const roads = { mill: ["abbey", "ford", "nowhere"], ford: ["mill", "B2"], abbey: ["mill"], B2: ["ford"], isle: [] };
const vale = new Topology(Object.keys(roads), (id) => roads[id]);

test("map order is the order given, whatever the ids look like", () => {
  expect(vale.sorted(["nowhere", "B2", "abbey", "mill"])).toEqual(["mill", "abbey", "B2", "nowhere"]);
  expect(vale.neighbours("mill")).toEqual(["ford", "abbey"]);
});

test("distance counts the steps between places that touch", () => {
  expect(vale.ids.map((id) => vale.distance("abbey", id))).toEqual([1, 2, 0, 3, Infinity]);
});

test("a region ends at a place that is left out", () => {
  expect(vale.regions(["abbey", "B2", "mill"])).toEqual([["abbey", "mill"], ["B2"]]);
});
