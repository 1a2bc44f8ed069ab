import type { PlaceId } from "../../core/map/topology.ts";

/** Ids joined by spaces, for `data-hexes`. A place's own id may have spaces in it. */
export const idList = (ids: readonly PlaceId[]): string =>
  ids.map((id) => id.replace(/[\s%]/g, encodeURIComponent)).join(" ");

export const idsIn = (list = ""): PlaceId[] => list.match(/\S+/g)?.map(decodeURIComponent) ?? [];
