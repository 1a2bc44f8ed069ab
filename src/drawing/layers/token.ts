import type { Player } from "../../core/chronicle/chronicle.ts";
import type { Icon } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";

/** A marker in its place. One with no icon is a realm's shield. */
export interface Token extends Point {
  readonly icon: Icon | undefined;
  readonly player: Player | undefined;
  readonly scale: number;
  readonly badge?: number | undefined;
}
