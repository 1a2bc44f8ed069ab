import { type Address, inMapOrder } from "./address.ts";
import { around, distance, type Layout } from "./layout.ts";

/** The hexes of one map, and how they touch. */
export class Grid {
  readonly layout: Layout;
  /** In map order. */
  readonly addresses: readonly Address[];
  readonly #members: ReadonlySet<Address>;
  readonly #neighbours = new Map<Address, readonly Address[]>();

  constructor(layout: Layout, addresses: Iterable<Address>) {
    this.layout = layout;
    this.addresses = inMapOrder(addresses);
    this.#members = new Set(this.addresses);
  }

  has(address: Address): boolean {
    return this.#members.has(address);
  }

  /** In map order. */
  neighbours(address: Address): readonly Address[] {
    let found = this.#neighbours.get(address);
    if (!found) {
      found = inMapOrder(around(address, this.layout).filter((next): next is Address => !!next && this.has(next)));
      this.#neighbours.set(address, found);
    }
    return found;
  }

  touch(a: Address, b: Address): boolean {
    return this.neighbours(a).includes(b);
  }

  distance(from: Address, to: Address): number {
    return distance(from, to, this.layout);
  }

  /** `start` and all that joins it through open hexes, nearest first, each with the hex it was reached from. */
  reach(start: Address, isOpen: (address: Address) => boolean): Map<Address, Address | undefined> {
    const reached = new Map<Address, Address | undefined>([[start, undefined]]);
    for (const address of reached.keys()) {
      for (const next of this.neighbours(address)) {
        if (!reached.has(next) && isOpen(next)) reached.set(next, address);
      }
    }
    return reached;
  }

  /** A shortest way through open hexes to a goal, both ends included. The start need not be open. */
  route(
    start: Address,
    isGoal: (address: Address) => boolean,
    isOpen: (address: Address) => boolean,
  ): Address[] | undefined {
    const reached = this.reach(start, isOpen);
    const steps: Address[] = [];
    for (let step = [...reached.keys()].find(isGoal); step; step = reached.get(step)) steps.unshift(step);
    return steps.length > 0 ? steps : undefined;
  }

  /** Splits hexes into groups that touch. */
  regions(addresses: Iterable<Address>): Address[][] {
    const left = new Set(addresses);
    const regions: Address[][] = [];
    for (const start of left) {
      const region = [...this.reach(start, (address) => left.has(address)).keys()];
      for (const address of region) left.delete(address);
      regions.push(region);
    }
    return regions;
  }
}
