import type { Tile } from "../../core/chronicle/board.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { spansOf } from "../../core/chronicle/memory.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import { ADDRESS } from "../addresses.ts";
import { type PlannedCampaign, pageIn, playersBy } from "./campaign.ts";

export interface SearchProps {
  /** Those of the index. A version changes with its part, so that no browser searches an old one. */
  readonly parts: readonly { readonly address: string; readonly version: string }[];
}

/** One part of the index. It comes in several, so that a new turn leaves the lore and the older turns as they are. */
export interface IndexProps extends Partial<Pick<Chronicle, "turns" | "heroes" | "pages" | "rulebook" | "ending">> {
  /** Set in the part that holds the realms and their heroes. */
  readonly places?: readonly Tile[];
}

export function searchPages(campaign: PlannedCampaign): Page[] {
  const { chronicle, frame, latest } = campaign;
  const { heroes, pages, rulebook, ending } = chronicle;
  const places = latest.board.tiles.filter(({ name }) => name);
  const parts = [
    pageIn<IndexProps>(campaign, ADDRESS.searchIndex(0), "search-index", { heroes, places }),
    pageIn<IndexProps>(campaign, ADDRESS.searchIndex("lore"), "search-index", { pages, rulebook, ending }),
    ...spansOf(chronicle.turns).map((turns, index) => {
      const players = playersBy(chronicle, turns.at(-1)?.number ?? 0);
      return pageIn<IndexProps>({ frame, players }, ADDRESS.searchIndex(index + 1), "search-index", { turns });
    }),
  ];
  return [
    pageIn<SearchProps>(campaign, ADDRESS.search, "search", {
      parts: parts.map(({ address, props }) => ({ address, version: campaign.planner.digest(props) })),
    }),
    ...parts,
  ];
}
