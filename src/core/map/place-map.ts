import type { Box, Point } from "./point.ts";
import type { PlaceId } from "./topology.ts";

export type XY = [x: number, y: number];

/** A place on the page, at its anchor. */
export interface PlaceSite extends Point {
  readonly at: PlaceId;
  /** A `region` has the GM's outline, and a `province` one that was made up round its point. */
  readonly form: "region" | "province" | "point" | "card";
  /** Clockwise. Two cells that meet have the same corners all along their border. */
  readonly cell: XY[];
  /** Of its signs and its name, which are smaller where places crowd. */
  readonly size: number;
  readonly touches: readonly PlaceId[];
  /** Where a tree or a peak can stand. */
  readonly clearings: readonly XY[];
}

/** A map of places, laid out once for all its turns. It is plain data, for pages, scripts and threads. */
export interface PlaceMap {
  readonly sites: readonly PlaceSite[];
  readonly box: Box;
  /** The links that no border shows. */
  readonly roads: readonly (readonly [PlaceId, PlaceId])[];
  /** Points along the made-up borders that no link crosses. */
  readonly ridges: readonly XY[];
  /** The places beside them. */
  readonly ridged: readonly PlaceId[];
  /** Where the club's picture lies. */
  readonly picture?: Box | undefined;
  /** The part that holds the cards. */
  readonly tray?: Box | undefined;
}
