import { known } from "../../core/basics/collections.ts";
import { sum } from "../../core/basics/numbers.ts";
import type { Address } from "../../core/map/address.ts";
import type { Grid } from "../../core/map/grid.ts";
import { anyAmong, type Chance, ranked } from "./chance.ts";
import { stepsFrom } from "./relief.ts";

/** Capitals this far apart have no neighbour in common. */
const LEAST_APART = 3;
const MOST_SWEEPS = 12;

/** How far the worst of some figures lies from their mean, as a share of it. */
export function unevenness(figures: readonly number[]): number {
  const mean = sum(figures) / figures.length;
  return Math.max(...figures.map((figure) => Math.abs(figure - mean))) / mean;
}

/** Which of the lists have the least figure at an index. The search for capitals spends its time here. */
function leastAt(lists: readonly (readonly number[])[], index: number): number[] {
  let found: number[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (let list = 0; list < lists.length; list++) {
    const figure = lists[list]?.[index] ?? 0;
    if (figure < least) found = [list];
    else if (figure === least) found.push(list);
    least = Math.min(least, figure);
  }
  return found;
}

/** Distances over land, and what follows from them. */
export class Distances {
  readonly #land: Grid;
  readonly #indexes: ReadonlyMap<Address, number>;
  readonly #steps = new Map<Address, readonly number[]>();

  constructor(land: Grid) {
    this.#land = land;
    this.#indexes = new Map(land.ids.map((at, index) => [at, index]));
  }

  /** To every hex, in map order. */
  #stepsFrom(from: Address): readonly number[] {
    if (!this.#steps.has(from)) {
      const steps = stepsFrom(this.#land, [from]);
      this.#steps.set(
        from,
        this.#land.ids.map((at) => known(steps, at)),
      );
    }
    return known(this.#steps, from);
  }

  between(from: Address, to: Address): number {
    return this.#stepsFrom(from)[known(this.#indexes, to)] ?? 0;
  }

  /** The seats of the players whose capitals are nearest to a hex. */
  nearestTo(at: Address, capitals: readonly Address[]): number[] {
    return leastAt(
      capitals.map((capital) => this.#stepsFrom(capital)),
      known(this.#indexes, at),
    );
  }

  /** What each player has within reach before anyone else. A hex as near to several is shared. */
  shares(capitals: readonly Address[], worthOf: (at: Address) => number = () => 1): number[] {
    const shares = capitals.map(() => 0);
    const steps = capitals.map((capital) => this.#stepsFrom(capital));
    for (const [at, index] of this.#indexes) {
      const seats = leastAt(steps, index);
      for (const seat of seats) shares[seat] = (shares[seat] ?? 0) + worthOf(at) / seats.length;
    }
    return shares;
  }

  /** Unequal room counts against a set of capitals, and so does crowding. */
  #faultOf(capitals: readonly Address[]): number {
    const room = this.#land.ids.length / capitals.length;
    const apart = Math.floor(Math.sqrt(room) + 0.3);
    const gaps = capitals.flatMap((one, seat) => capitals.slice(0, seat).map((other) => this.between(one, other)));
    const crowding = sum(gaps.map((gap) => (gap < LEAST_APART ? 20 : Math.max(apart - gap, 0) ** 3)));
    return sum(this.shares(capitals).map((share) => (share / room - 1) ** 2)) + crowding * 0.012;
  }

  /** Spreads capitals as far apart as they go, then nudges each in turn while that evens out their room. */
  capitals(sites: readonly Address[], players: number, chance: Chance): Address[] {
    let capitals = [anyAmong(sites, chance)];
    const isolation = (at: Address): number => Math.min(...capitals.map((capital) => this.between(capital, at)));
    while (capitals.length < players) capitals.push(ranked(sites, (at) => isolation(at) + chance())[0] as Address);
    let fault = this.#faultOf(capitals);
    for (let sweep = 0, before = Number.POSITIVE_INFINITY; sweep < MOST_SWEEPS && fault < before; sweep++) {
      before = fault;
      for (const [seat, capital] of [...capitals].entries()) {
        for (const site of sites.filter((at) => this.between(capital, at) <= 2)) {
          const moved = capitals.with(seat, site);
          const after = this.#faultOf(moved);
          if (after < fault) [capitals, fault] = [moved, after];
        }
      }
    }
    return capitals;
  }

  /** Each player in turn takes the best free hex next to their own. Nothing, if anyone is crowded or hemmed in. */
  homes(capitals: readonly Address[], size: number, appeal: (at: Address) => number): Address[][] | undefined {
    const isCrowded = (one: Address, seat: number): boolean =>
      capitals.slice(0, seat).some((other) => this.between(one, other) < LEAST_APART);
    if (capitals.some(isCrowded)) return undefined;
    const homes = capitals.map((capital) => [capital]);
    const taken = new Set(capitals);
    for (let round = 1; round < size; round++) {
      for (const home of homes) {
        const free = home.flatMap((at) => this.#land.neighbours(at)).filter((at) => !taken.has(at));
        const [best] = ranked(free, (at) => appeal(at) - sum(home.map((own) => this.between(own, at))));
        if (!best) return undefined;
        home.push(best);
        taken.add(best);
      }
    }
    return homes;
  }
}
