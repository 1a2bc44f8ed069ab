import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { nodesOf, photosIn } from "../../core/chronicle/references.ts";
import type { Component, Story } from "../../core/chronicle/story.ts";
import type { Picture } from "../../core/chronicle/theme.ts";
import type { Standing } from "../../core/chronicle/turn.ts";
import { idList } from "../map/id-list.ts";
import { type MapView, mapView } from "../map/view.ts";
import type { PlannedCampaign } from "./campaign.ts";

/** What the stories of one page show besides words, and no more: a page is made again when any of it changes. */
export interface Embeds {
  /** By `Photo.file`. */
  readonly pictures: Record<string, Picture>;
  /** By `mapKey`. */
  readonly maps: Record<string, MapView | undefined>;
  /** By turn. */
  readonly standings: Record<string, Standing[]>;
  /** Paper is never scrolled, so its photos cannot wait for that to load. */
  readonly isForPrint?: true;
}

export const mapKey = ({ turn, focus }: Extract<Component, { kind: "map" }>): string => `${turn} ${idList(focus)}`;

export function embedsOf(
  { chronicle, pictures }: Pick<PlannedCampaign, "chronicle" | "pictures">,
  story: Story,
): Embeds {
  const embeds: Embeds = { pictures: {}, maps: {}, standings: {} };
  for (const file of photosIn(story)) if (pictures[file]) embeds.pictures[file] = pictures[file];
  for (const node of nodesOf(story)) {
    if (typeof node === "string") continue;
    if (node.kind === "standings") embeds.standings[node.turn] = chronicle.turns[node.turn]?.standings ?? [];
    if (node.kind === "map") {
      embeds.maps[mapKey(node)] = mapViewOf(chronicle, node.turn, node.focus.length > 0 ? { focus: node.focus } : {});
    }
  }
  return embeds;
}

/** The map of a turn, unless the campaign is played without one. */
export const mapViewOf = (
  chronicle: Chronicle,
  turn: number,
  options?: Parameters<typeof mapView>[2],
): MapView | undefined => (chronicle.turns[turn]?.board.tiles.length ? mapView(chronicle, turn, options) : undefined);
