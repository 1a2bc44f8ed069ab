import { type Address, inMapOrder } from "./address.ts";
import { around, distance, type Layout } from "./layout.ts";
import { Topology } from "./topology.ts";

/** A map of hexes, whose addresses say which of them touch. */
export class Grid extends Topology {
  readonly layout: Layout;

  constructor(layout: Layout, addresses: Iterable<Address>) {
    super(inMapOrder(addresses), (address) => around(address, layout).filter((next) => next !== undefined));
    this.layout = layout;
  }

  /** As the crow flies, even over a gap in the map. */
  override distance(from: Address, to: Address): number {
    return distance(from, to, this.layout);
  }
}
