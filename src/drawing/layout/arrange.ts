import { forceCollide, forceLink, forceSimulation, type SimulationNodeDatum } from "d3-force";
import { clamped } from "../../core/basics/numbers.ts";
import type { Box, Point } from "../../core/map/point.ts";
import type { PlaceId, Topology } from "../../core/map/topology.ts";
import { boxAround, noise, ORIGIN, plus } from "../geometry/plane.ts";
import { between } from "../svg.ts";
import { elbowRoom, median, SPACING } from "./measures.ts";

type Body = SimulationNodeDatum & { x: number; y: number };
type Link = readonly [number, number];
interface Spring {
  readonly source: number;
  readonly target: number;
  readonly length: number;
  readonly strength: number;
}

/** The steps between every two places. Those that no way joins are kept a little apart. */
function stepsBetween(ids: readonly PlaceId[], topology: Topology): number[][] {
  const rows = ids.map((id) => {
    const steps = new Map<PlaceId | undefined, number>();
    for (const [at, from] of topology.reach(id, () => true)) steps.set(at, (steps.get(from) ?? -1) + 1);
    return ids.map((other) => steps.get(other));
  });
  return rows.map((row) => row.map((steps) => steps ?? 2 + Math.sqrt(ids.length) / 2));
}

function settled(bodies: Body[], springs: readonly Spring[], room: number): Body[] {
  const pull = forceLink<Body, Spring>(springs.map((spring) => ({ ...spring })))
    .distance(({ length }) => length)
    .strength(({ strength }) => strength);
  forceSimulation(bodies)
    .stop()
    .alphaDecay(0.035)
    .force("pull", pull)
    .force("room", room > 0 ? forceCollide(room / 2) : null)
    .tick(90);
  return bodies;
}

/** A first sketch: each axis runs between two places that are far apart. Each attempt starts from another. */
function sketch(steps: readonly number[][], attempt: number): Body[] {
  const furthest = (...rows: number[][]): number[] => {
    const distances = steps.map((_, index) => Math.min(...rows.map((row) => row[index] ?? 0)));
    return steps[distances.indexOf(Math.max(...distances))] ?? [];
  };
  const west = furthest(steps[attempt % steps.length] ?? []);
  const east = furthest(west);
  const north = furthest(west, east);
  const south = furthest(west, east, north);
  const along = (from: number[], to: number[], index: number, axis: number): number =>
    SPACING *
    (((from[index] ?? 0) - (to[index] ?? 0)) / 2 + (noise({ x: index, y: axis }, attempt) - 0.5) * (1 + attempt));
  return steps.map((_, index) => ({ x: along(west, east, index, 0), y: along(north, south, index, 1) }));
}

function crossings(points: readonly Point[], links: readonly Link[]): number {
  const lines = links.map(([from, to]) => [points[from] ?? ORIGIN, points[to] ?? ORIGIN] as const);
  const side = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const parts = (a: Point, b: Point, c: Point, d: Point): boolean => side(a, b, c) * side(a, b, d) < 0;
  return lines.reduce(
    (count, [a, b], index) =>
      count + lines.slice(0, index).filter(([c, d]) => parts(a, b, c, d) && parts(c, d, a, b)).length,
    0,
  );
}

/** Turned to whichever angle gives the sheet that costs least. */
function turned(points: readonly Point[], costOf: (box: Box) => number): Point[] {
  const turns = Array.from({ length: 48 }, (_, step) => {
    const slope = step / 24 - 1;
    const [cos, sin] = [(1 - slope * slope) / (1 + slope * slope), (2 * slope) / (1 + slope * slope)];
    const moved = points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
    return { moved, cost: costOf(boxAround(moved, 0)) };
  });
  return turns.sort((a, b) => a.cost - b.cost)[0]?.moved ?? [];
}

/** A phone shows a small and squarish sheet largest. */
const bulk = ({ width, height }: Box): number => Math.max(width, height * 1.1) + Math.sqrt(width * height);

/** A long, thin land winds to and fro across the sheet. */
function folded(points: readonly Point[]): Point[] {
  const lying = turned(points, ({ height }) => height);
  const straight = lying.map(({ x, y }) => {
    const abreast = lying.filter((other) => Math.abs(other.x - x) < 1.5 * SPACING);
    return { x, y: y - abreast.reduce((sum, other) => sum + other.y, 0) / abreast.length };
  });
  const box = boxAround(straight, SPACING / 2);
  const rows = Math.round(Math.sqrt(box.width / box.height) - 0.2);
  if (rows < 2 || boxAround(lying, 0).height > box.width / 2.5) return lying;
  const length = box.width / rows;
  return straight.map(({ x, y }) => {
    const row = Math.floor((x - box.x) / length);
    const [along, across] = [x - box.x - row * length, y - box.y];
    const isBack = row % 2 === 1;
    return { x: isBack ? length - along : along, y: row * box.height + (isBack ? box.height - across : across) };
  });
}

const linksIn = (steps: readonly number[][]): Link[] =>
  steps.flatMap((row, from) => row.flatMap((count, to): Link[] => (count === 1 && to < from ? [[from, to]] : [])));

const roadSprings = (links: readonly Link[], strength: number): Spring[] =>
  links.map(([source, target]) => ({ source, target, length: SPACING, strength }));

/** A large map feels only some of its distant places, which shapes it as well and much sooner. */
const LANDMARKS = 24;

/** Places as far apart on the page as they are by road, with as few crossings as some attempts can find. */
export function arranged(ids: readonly PlaceId[], topology: Topology): Point[] {
  const steps = stepsBetween(ids, topology);
  const links = linksIn(steps);
  const stride = Math.ceil(ids.length / LANDMARKS);
  const springs = steps.flatMap((row, source) =>
    row.slice(0, source).flatMap((count, target) => {
      const isNear = count <= 2;
      if (!isNear && (source + target) % stride > 0) return [];
      const strength =
        Math.min(1, (isNear ? 1 : stride) / (count * count)) * Math.min(1, 6 / Math.sqrt(row.length + links.length));
      return { source, target, length: SPACING * count, strength };
    }),
  );
  const attempts = Array.from({ length: clamped(Math.floor(240 / ids.length), 1, 8) }, (_, attempt) =>
    settled(sketch(steps, attempt), springs, 0),
  );
  const counts = attempts.length > 1 ? attempts.map((points) => crossings(points, links)) : [0];
  const best = attempts[counts.indexOf(Math.min(...counts))] ?? [];
  const scale = clamped(SPACING / median(elbowRoom(best)), 0.5, 1.6);
  const uneven = folded(best.map((point) => plus(ORIGIN, point, scale))).map((point, x) => ({
    x: point.x + 50 * noise({ x, y: 3 }),
    y: point.y + 50 * noise({ x, y: 4 }),
  }));
  return turned(settled(uneven, [], 0.95 * SPACING), bulk);
}

/** Those that the GM did not place settle among their neighbours, which stay where they are. */
export function arrangedAmong(ids: readonly PlaceId[], topology: Topology, pins: ReadonlyMap<PlaceId, Point>): Point[] {
  const { x, y, width, height } = boxAround([...pins.values()], 0);
  const middle = { x: x + width / 2, y: y + height / 2 };
  const bodies = ids.map((id, index): Body => {
    const pin = pins.get(id);
    if (pin) return { ...pin, fx: pin.x, fy: pin.y };
    const nearest = [...topology.reach(id, () => true).keys()].find((at) => pins.has(at)) ?? id;
    const nudge = { x: noise({ x: index, y: 0 }) - 0.5, y: noise({ x: index, y: 1 }) - 0.5 };
    return plus(between(pins.get(nearest) ?? middle, middle, 0.1), nudge, SPACING);
  });
  if (pins.size === ids.length) return bodies;
  return settled(bodies, roadSprings(linksIn(stepsBetween(ids, topology)), 0.3), 0.9 * SPACING);
}
