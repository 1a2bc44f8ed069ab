import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Dispatch } from "../../core/chronicle/dispatch.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import { ADDRESS } from "../addresses.ts";
import type { MapView } from "../map/view.ts";
import { fragmentFrameOf, type PlannedCampaign, pageIn, pagesOfWhole, playersBy, type Whole } from "./campaign.ts";
import { mapViewOf } from "./embeds.ts";

export interface LetterProps {
  readonly dispatch: Dispatch;
  readonly map: MapView | undefined;
}

export interface OpenedProps extends LetterProps {
  /** The turns of the same player's dispatches before and after. */
  readonly earlier: number | undefined;
  readonly later: number | undefined;
}

export interface PostProps {
  readonly latest: number;
  readonly takesOrders: boolean;
}

export interface ClosedPostProps {
  /** Whether the archive publishes the dispatches. */
  readonly areOpened: boolean;
}

function letterOf(chronicle: Chronicle, dispatch: Dispatch): LetterProps {
  return { dispatch, map: mapViewOf(chronicle, dispatch.turn, { overlay: dispatch.overlay, living: true }) };
}

export function dispatchPage(chronicle: Chronicle, dispatch: Dispatch): Page {
  const framed = { frame: fragmentFrameOf(chronicle), players: playersBy(chronicle, dispatch.turn) };
  return pageIn(framed, ADDRESS.dispatch, "letter", letterOf(chronicle, dispatch));
}

function openedPages(campaign: Whole): Page[] {
  const { chronicle } = campaign;
  return chronicle.players.flatMap(({ id, slug }) =>
    (chronicle.sealed?.dispatches ?? [])
      .filter(({ player }) => player === id)
      .map((dispatch, index, own) =>
        pageIn<OpenedProps>(campaign, ADDRESS.opened(slug, dispatch.turn), "opened", {
          ...letterOf(chronicle, dispatch),
          earlier: own[index - 1]?.turn,
          later: own[index + 1]?.turn,
        }),
      ),
  );
}

export function dispatchPages(campaign: PlannedCampaign): Page[] {
  const { chronicle, hasPost, latest } = campaign;
  const opened = chronicle.sealed ? pagesOfWhole("opened", campaign, openedPages) : [];
  if (hasPost)
    return [
      pageIn<PostProps>(campaign, ADDRESS.dispatch, "dispatch", {
        latest: latest.number,
        takesOrders: !chronicle.ending,
      }),
      ...opened,
    ];
  if (!chronicle.sealed || campaign.frame.offline) return opened;
  const areOpened = opened.length > 0;
  return [pageIn<ClosedPostProps>(campaign, ADDRESS.dispatch, "dispatch-closed", { areOpened }), ...opened];
}
