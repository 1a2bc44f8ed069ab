import { addressOf } from "../map/address.ts";
import { type Axial, cellAt, type Layout } from "../map/layout.ts";
import type { PlaceId } from "../map/topology.ts";

/** For a board whose rules are geometry. Any other rule asks `turn.map`, and so plays on any map. */

export { type Axial as Point, axialOf as of } from "../map/layout.ts";

export const placeAt = (point: Axial, layout: Layout): PlaceId => addressOf(cellAt(point, layout));
