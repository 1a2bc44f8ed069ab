/** Names a place, and says nothing of where it lies. On a map of hexes it happens to be the address. */
export type PlaceId = string;

/** The places of one map, and how they touch: all that a rule knows of its shape. */
export class Topology {
  /** In map order. */
  readonly ids: readonly PlaceId[];
  readonly #ranks: ReadonlyMap<PlaceId, number>;
  readonly #touching: (id: PlaceId) => readonly PlaceId[];
  readonly #neighbours = new Map<PlaceId, readonly PlaceId[]>();

  /** `touching` may answer in any order, and name places that are off the map. */
  constructor(ids: readonly PlaceId[], touching: (id: PlaceId) => readonly PlaceId[]) {
    this.ids = ids;
    this.#ranks = new Map(ids.map((id, rank) => [id, rank]));
    this.#touching = touching;
  }

  has(id: PlaceId): boolean {
    return this.#ranks.has(id);
  }

  /** In map order, with any that are off the map last. */
  sorted(ids: Iterable<PlaceId>): PlaceId[] {
    const rankOf = (id: PlaceId): number => this.#ranks.get(id) ?? this.ids.length;
    return [...ids].sort((a, b) => rankOf(a) - rankOf(b));
  }

  /** In map order. */
  neighbours(id: PlaceId): readonly PlaceId[] {
    let found = this.#neighbours.get(id);
    if (!found) {
      found = this.sorted(this.#touching(id).filter((next) => this.has(next)));
      this.#neighbours.set(id, found);
    }
    return found;
  }

  touch(a: PlaceId, b: PlaceId): boolean {
    return this.neighbours(a).includes(b);
  }

  /** In steps; infinite where no way leads. */
  distance(from: PlaceId, to: PlaceId): number {
    const steps = this.route(
      from,
      (id) => id === to,
      () => true,
    );
    return steps ? steps.length - 1 : Infinity;
  }

  /** `start` and all that joins it through open places, nearest first, each with the place it was reached from. */
  reach(start: PlaceId, isOpen: (id: PlaceId) => boolean): Map<PlaceId, PlaceId | undefined> {
    const reached = new Map<PlaceId, PlaceId | undefined>([[start, undefined]]);
    for (const id of reached.keys()) {
      for (const next of this.neighbours(id)) {
        if (!reached.has(next) && isOpen(next)) reached.set(next, id);
      }
    }
    return reached;
  }

  /** A shortest way through open places to a goal, both ends included. The start need not be open. */
  route(start: PlaceId, isGoal: (id: PlaceId) => boolean, isOpen: (id: PlaceId) => boolean): PlaceId[] | undefined {
    const reached = this.reach(start, isOpen);
    const steps: PlaceId[] = [];
    for (let step = [...reached.keys()].find(isGoal); step; step = reached.get(step)) steps.unshift(step);
    return steps.length > 0 ? steps : undefined;
  }

  /** Splits places into groups that touch. */
  regions(ids: Iterable<PlaceId>): PlaceId[][] {
    const left = new Set(ids);
    const regions: PlaceId[][] = [];
    for (const start of left) {
      const region = [...this.reach(start, (id) => left.has(id)).keys()];
      for (const id of region) left.delete(id);
      regions.push(region);
    }
    return regions;
  }
}
