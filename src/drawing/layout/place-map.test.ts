import { createHash } from "node:crypto";
import { polygonContains } from "d3-polygon";
import fc from "fast-check";
import { expect, test } from "vitest";
import { idAt, KINDS, samplePlaces } from "../../testing/places.ts";
import { placeGeometry } from "../geometry/places.ts";
import { elbowRoom } from "./measures.ts";
import { laidOut } from "./place-map.ts";

const LAND = { isWinding: true };
const ids = (count) => Array.from({ length: count }, (_, index) => idAt(index));
const square = (at, x, y, side = 200) => ({
  at,
  touches: [],
  outline: [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ],
});
const ringsOf = (places) => placeGeometry(laidOut(places, LAND)).outline(places.map(({ at }) => at)).length;

test.each(KINDS)("every place of a map of %s is in view, and is found under its own sign", (kind) => {
  for (const count of [5, 24, 90]) {
    const map = laidOut(samplePlaces(kind, count), LAND);
    const { x, y, width, height } = map.box;
    expect(map.sites).toHaveLength(count);
    for (const site of map.sites) {
      expect(placeGeometry(map).hit(site)).toBe(site.at);
      expect([site.x > x, site.x < x + width, site.y > y, site.y < y + height]).not.toContain(false);
    }
  }
});

test("links alone give the same map on every machine", () => {
  const map = laidOut(samplePlaces("links", 30), LAND);
  expect(createHash("sha256").update(JSON.stringify(map)).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"5a4bb155ec8751cb"`,
  );
});

test.each([
  ["chain", (index) => index - 1],
  ["star", () => 0],
  ["tree", (index) => (index - 1) >> 1],
])("a %s of links leaves each place room, on a sheet that suits a phone", (_, parentOf) => {
  const places = ids(40).map((at, index) => ({ at, touches: index ? [idAt(parentOf(index))] : [] }));
  const { sites, box } = laidOut(places, LAND);
  expect(Math.min(...elbowRoom(sites))).toBeGreaterThan(140);
  expect(box.width).toBeLessThan(2600);
});

test("outlines that nearly meet have one border round them, whichever way they were clicked", () => {
  const reversed = { ...square("b", 207, 5), outline: square("b", 207, 5).outline.toReversed() };
  expect(ringsOf([square("a", 0, 0), reversed])).toBe(1);
  expect(ringsOf([square("a", 0, 0), square("b", 194, 90)])).toBe(1);
  expect(ringsOf([square("a", 0, 0, 400), square("b", 405, 0), square("c", 396, 204)])).toBe(1);
  expect(ringsOf(samplePlaces("outlines", 60))).toBe(1);
});

test("a strait keeps two regions apart, and a road crosses it", () => {
  const places = [square("a", 0, 0), { ...square("b", 260, 0), touches: ["a", "c"] }, square("c", 462, 0)];
  expect(ringsOf(places)).toBe(2);
  expect(laidOut(places, LAND).roads).toEqual([["a", "b"]]);
});

test("the sign of a crooked region stands inside it", () => {
  // biome-ignore format: points read best in a row
  const outline = [[0, 0], [300, 0], [300, 80], [80, 80], [80, 220], [300, 220], [300, 300], [0, 300]];
  const [{ cell, x, y }] = laidOut([{ at: "bay", touches: [], outline }], LAND).sites;
  expect(polygonContains(cell, [x, y])).toBe(true);
});

test("on a picture, points keep their pixels, and a place that nothing locates is a card under it", () => {
  const places = [
    { at: "a", touches: ["b", "c"], xy: [500, 250] },
    { at: "b", touches: [], xy: [1500, 750] },
    { at: "c", touches: [] },
    { at: "d", touches: [] },
  ];
  const { sites, picture } = laidOut(places, { ...LAND, picture: { width: 2000, height: 1000 } });
  expect(sites.map(({ form }) => form)).toEqual(["point", "point", "point", "card"]);
  expect(sites[1].x / picture.width).toBeCloseTo(0.75);
  expect(sites[1].y / picture.height).toBeCloseTo(0.75);
  expect(sites[3].y).toBeGreaterThan(picture.height);
});

test("arrow keys lead to the next card, and stop at the edge", () => {
  const { step } = placeGeometry(laidOut(samplePlaces("cards", 6), LAND));
  const ways = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ];
  expect(ways.map((way) => step(idAt(1), way))).toEqual([idAt(2), idAt(4), idAt(1)]);
});

test("any places at all are laid out, on whole numbers", () => {
  const pixel = fc.tuple(fc.integer({ min: -2, max: 4 }), fc.nat(4)).map(([x, y]) => [x * 150, y * 150]);
  const place = fc.record(
    { touches: fc.subarray(ids(3)), xy: pixel, outline: fc.array(pixel, { minLength: 3, maxLength: 6 }) },
    { requiredKeys: ["touches"] },
  );
  const picture = fc.constantFrom(undefined, { width: 900, height: 500 });
  fc.assert(
    fc.property(fc.array(place, { minLength: 1, maxLength: 7 }), picture, (drawn, picture) => {
      const places = drawn.map((each, index) => ({ ...each, at: idAt(index) }));
      const map = laidOut(places, { ...LAND, picture });
      expect(map.sites.map(({ at }) => at).sort()).toEqual(ids(places.length).sort());
      const numbers = [...Object.values(map.box), ...map.sites.flatMap(({ x, y, cell }) => [x, y, ...cell.flat()])];
      expect(numbers.every(Number.isInteger)).toBe(true);
    }),
    { seed: 16, numRuns: 150 },
  );
});
