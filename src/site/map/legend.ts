import { drawEmblem } from "../../drawing/emblem.ts";
import { groupedBy } from "../../drawing/grouped.ts";
import { type Key, legendOf } from "../../drawing/legend.ts";
import type { MapOptions } from "../../drawing/map.ts";
import { escaped } from "../../drawing/svg.ts";

type Options = Omit<MapOptions, "title">;

const item = ({ swatch, text, hexes }: Key, name = text): string =>
  `<li><button type="button" aria-pressed="false" data-key="${escaped(name)}" data-hexes="${hexes.join(" ")}">${swatch}${escaped(text)}</button></li>`;

/** Each realm that is on the map, with all that it holds or stands on. */
export function realmItems({ board, players }: Options): string {
  const held = groupedBy(board.tiles, ({ owner }) => owner);
  const standing = groupedBy(board.markers, ({ player }) => player);
  return players
    .map((player) => {
      const hexes = new Set([held, standing].flatMap((things) => things.get(player.id)?.map(({ at }) => at) ?? []));
      return hexes.size > 0
        ? item({ swatch: drawEmblem(player), text: player.name, hexes: [...hexes] }, `@${player.id}`)
        : "";
    })
    .join("");
}

export const signItems = (options: Options): string =>
  legendOf(options)
    .map((key) => item(key))
    .join("");
