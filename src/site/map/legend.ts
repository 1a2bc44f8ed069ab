import { groupedBy } from "../../core/basics/collections.ts";
import type { Player } from "../../core/chronicle/chronicle.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { holderOf, sideOf, teamsOf } from "../../drawing/holders.ts";
import type { LegendKey } from "../../drawing/key.ts";
import { changesKey, legendOf } from "../../drawing/legend.ts";
import type { MapOptions } from "../../drawing/map.ts";
import { escaped } from "../../drawing/svg.ts";
import { hexesOf, isClaim } from "../../drawing/territory.ts";
import { idList } from "./id-list.ts";

type Options = Omit<MapOptions, "title">;

const item = ({ swatch, text, hexes }: LegendKey, name = text): string =>
  `<li><button type="button" aria-pressed="false" data-key="${escaped(name)}" data-hexes="${escaped(idList(hexes))}">${swatch}${escaped(text)}</button></li>`;

/** Each team and realm that is on the map, with all that it holds, has a share in or stands on. */
function holderItems({ board, players }: Options): string {
  const stakes = [
    ...board.tiles.map((tile) => ({ at: tile.at, player: holderOf(tile) })),
    ...board.markers,
    ...board.areas.filter(isClaim).flatMap((area) => hexesOf(area, board).map((at) => ({ at, player: area.player }))),
    ...board.tiles.flatMap(({ at, shares = [] }) => shares.map(({ player }) => ({ at, player }))),
  ];
  const own = groupedBy(stakes, ({ player }) => player);
  const sides = groupedBy(stakes, ({ player }) => (player === undefined ? undefined : sideOf(board, player)));
  return [...teamsOf(board), ...players]
    .map((holder) => {
      const hexes = [...new Set((sides.get(holder.id) ?? own.get(holder.id))?.map(({ at }) => at))];
      return hexes.length > 0 ? item({ swatch: drawEmblem(holder), text: holder.name, hexes }, `@${holder.id}`) : "";
    })
    .join("");
}

/** What changed comes first, since a reader looks for that before all else. */
export function realmItems(options: Options): string {
  const changes = changesKey(options);
  return (changes ? item(changes) : "") + holderItems(options);
}

/** Every place by name, with who holds it: all that a large map is too small to say on a phone. */
export function placeItems({ board, placeMap, players, language }: Options): string {
  const holders = new Map<string | undefined, Player>(
    [...players, ...teamsOf(board)].map((holder) => [holder.id, holder]),
  );
  const { compare } = new Intl.Collator(language, { numeric: true });
  return (placeMap ? board.tiles : [])
    .map((tile) => ({ at: tile.at, name: tile.name ?? tile.at, holder: holders.get(holderOf(tile)) }))
    .sort((a, b) => compare(a.name, b.name))
    .map(({ at, name, holder }) => {
      const label = `<span${holder ? ` style="--realm:${holder.colour}"` : ""}>${escaped(name)} <small>${escaped(holder?.name ?? "")}</small></span>`;
      return item({ swatch: label, text: "", hexes: [at] }, `#${at}`);
    })
    .join("");
}

export const signItems = (options: Options): string =>
  legendOf(options)
    .map((key) => item(key))
    .join("");
