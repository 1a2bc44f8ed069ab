import type { Value } from "../core/language/phrase.ts";
import type { PlaceId } from "../core/map/topology.ts";
import { ORIGIN } from "./geometry/plane.ts";

/** One line of a legend. */
export interface LegendKey {
  /** An SVG that borrows from the map, and so must share its page. */
  readonly swatch: string;
  readonly text: string;
  readonly hexes: readonly PlaceId[];
}

export type Unworded = Omit<LegendKey, "text"> & { readonly text: Value };

export const framed = (markup: string, reach: number, centre = ORIGIN): string =>
  `<svg viewBox="${centre.x - reach} ${centre.y - reach} ${2 * reach} ${2 * reach}" width="32" height="32" aria-hidden="true">${markup}</svg>`;
