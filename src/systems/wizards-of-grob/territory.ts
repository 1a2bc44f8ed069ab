import { coordinates, type PlaceId, type PlayerId } from "../../kit.ts";
import { type Turn, wizardOf } from "./game.ts";
import { homeAt } from "./land.ts";

type Point = coordinates.Point;

/** The corners of a territory, in turn: one for a lone home, two for a line. */
type Hull = readonly (Point & { readonly at: PlaceId })[];

/** Positive on one side of the line from `a` to `b`, negative on the other. Axial coordinates keep it exact. */
const side = (a: Point, b: Point, point: Point): number =>
  (b.q - a.q) * (point.r - a.r) - (b.r - a.r) * (point.q - a.q);

/** Half of Andrew's monotone chain, without its last point. */
function chain(points: Hull): Hull {
  const kept: Hull[number][] = [];
  for (const point of points) {
    while (kept.length > 1 && side(kept.at(-2) as Point, kept.at(-1) as Point, point) <= 0) kept.pop();
    kept.push(point);
  }
  return kept.slice(0, -1);
}

export function hullOf(turn: Turn, hexes: readonly PlaceId[]): Hull {
  const points = Array.from(new Set(hexes), (at) => ({ at, ...coordinates.of(at, turn.map.layout) }));
  points.sort((a, b) => a.q - b.q || a.r - b.r);
  return points.length < 2 ? points : [...chain(points), ...chain(points.toReversed())];
}

/** Inside or on the edge. */
export function encloses(hull: Hull, point: Point): boolean {
  const isBetween = (axis: keyof Point): boolean =>
    hull.some((corner) => corner[axis] <= point[axis]) && hull.some((corner) => corner[axis] >= point[axis]);
  const isInside = hull.every((corner, index) => side(corner, hull[index + 1] ?? hull[0] ?? corner, point) >= 0);
  // A hull that is only a line has no side to stop it at its ends.
  return isInside && isBetween("q") && isBetween("r");
}

/** Rule 6. */
export function territoryOf(turn: Turn, player: PlayerId): Hull {
  const lands = turn.state.lands.flatMap(({ owner, at }) => (owner === player ? at : []));
  return hullOf(turn, [wizardOf(turn, player).home, ...lands]);
}

export interface Globe {
  readonly at: PlaceId;
  readonly flux: number;
  /** In campaign order. */
  readonly holders: readonly PlayerId[];
}

/** Every globe but the homes, in map order. */
export function globesOf(turn: Turn): Globe[] {
  const territories = turn.world.players.map((player) => ({ player, hull: territoryOf(turn, player) }));
  return turn.map.sorted(turn.state.globes.keys()).map((at) => {
    const centre = coordinates.of(at, turn.map.layout);
    const holders = territories.filter(({ hull }) => encloses(hull, centre)).map(({ player }) => player);
    return { at, flux: turn.state.globes.get(at) ?? 0, holders };
  });
}

function* hexesIn({ map }: Turn, hull: Hull): Generator<PlaceId> {
  const [qs, rs] = [hull.map(({ q }) => q), hull.map(({ r }) => r)];
  const [right, top, bottom] = [Math.max(...qs), Math.min(...rs), Math.max(...rs)];
  for (let q = Math.min(...qs); q <= right; q++) {
    for (let r = top; r <= bottom; r++) if (encloses(hull, { q, r })) yield coordinates.placeAt({ q, r }, map.layout);
  }
}

/** The hexes that lie in several territories. A home globe is never contested. */
export function contestedIn(turn: Turn, territories: readonly Hull[]): PlaceId[] {
  const [claimed, contested] = [new Set<PlaceId>(), new Set<PlaceId>()];
  for (const hull of territories) for (const at of hexesIn(turn, hull)) (claimed.has(at) ? contested : claimed).add(at);
  return turn.map.sorted([...contested].filter((at) => turn.map.has(at) && homeAt(turn, at) === undefined));
}
