import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { toldIn } from "../../core/chronicle/references.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import type { MapView } from "../map/view.ts";
import { type PlannedCampaign, pageIn, pagesOfWhole, type Whole } from "./campaign.ts";
import { type Embeds, embedsOf, mapViewOf } from "./embeds.ts";
import type { Lineage } from "./front.ts";

export type Ending = NonNullable<Chronicle["ending"]>;

export interface EpilogueProps {
  readonly ending: Ending;
  readonly turn: Pick<PublishedTurn, "number" | "standings" | "sides" | "board">;
  readonly map: MapView | undefined;
  readonly embeds: Embeds;
  readonly downloads: PlannedCampaign["downloads"];
  /** The dispatches that the archive opened. */
  readonly opened: readonly { readonly player: string; readonly turn: number }[];
  readonly lineage: Lineage;
}

export interface BookProps extends Pick<Chronicle, "turns" | "pages" | "heroes"> {
  readonly ending: Ending;
  /** By turn. */
  readonly maps: readonly (MapView | undefined)[];
  readonly embeds: Embeds;
}

function bookPages(campaign: Whole): Page[] {
  const { chronicle } = campaign;
  const { turns, pages, heroes, ending } = chronicle;
  if (!ending) return [];
  const stories = [...turns.map(toldIn), ...pages.map(({ story }) => story), ending.epilogue];
  const book = pageIn<BookProps>(campaign, ADDRESS.book, "book", {
    turns,
    pages,
    heroes,
    ending,
    maps: turns.map(({ number }) => mapViewOf(chronicle, number)),
    embeds: { ...embedsOf(campaign, stories.flat()), isForPrint: true },
  });
  return [book];
}

export function endingPages(campaign: PlannedCampaign, lineage: Lineage): Page[] {
  const { chronicle, downloads } = campaign;
  const { number, standings, sides, board } = campaign.latest;
  const { ending, sealed } = chronicle;
  if (!ending) return [];
  const epilogue = pageIn<EpilogueProps>(campaign, ADDRESS.epilogue, "epilogue", {
    ending,
    turn: { number, standings, sides, board },
    map: mapViewOf(chronicle, number, { living: true, history: true }),
    embeds: embedsOf(campaign, ending.epilogue),
    downloads,
    opened: sealed?.dispatches.map(({ player, turn }) => ({ player, turn })) ?? [],
    lineage,
  });
  return [epilogue, ...pagesOfWhole("book", campaign, bookPages)];
}
