import { spansOf } from "../../core/chronicle/memory.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import { ADDRESS } from "../addresses.ts";
import type { HistoryIndex, MapSetting } from "../map/history.ts";
import atlasScript from "../map/scripts/atlas.ts?worker&url";
import { type PlannedCampaign, pageIn } from "./campaign.ts";

export type MapHistoryProps =
  | { readonly whole: HistoryIndex | MapSetting }
  | { readonly turns: readonly PublishedTurn[]; readonly before: PublishedTurn | undefined };

/** Each span of turns is a file named by its content: a new turn changes only the last, and no cache can be wrong. */
export function mapHistoryPages({ chronicle, frame, latest, planner }: PlannedCampaign): Page[] {
  if (latest.board.tiles.length === 0) return [];
  const { look, language, players, costs } = chronicle;
  const file = (address: string, props: MapHistoryProps): Page =>
    pageIn({ frame, players: [] }, address, "map-history", props);
  // The script that reads a part is named too, since another version may want the same turns packed otherwise.
  const part = (props: MapHistoryProps): Page =>
    file(ADDRESS.mapHistoryPart(planner.digest([atlasScript, props])), props);

  const setting = part({ whole: { look, language, players, costs, placeMap: placeMapOf(chronicle) } });
  const spans = spansOf(chronicle.turns).map((turns, index, all) => part({ turns, before: all[index - 1]?.at(-1) }));
  const contents = { lastTurn: latest.number, setting: setting.address, spans: spans.map(({ address }) => address) };
  return [file(ADDRESS.mapHistory, { whole: contents }), setting, ...spans];
}
