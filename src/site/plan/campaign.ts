import type { Chronicle, Player } from "../../core/chronicle/chronicle.ts";
import { spansOf } from "../../core/chronicle/memory.ts";
import type { Edition, Page, Planner } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import { type Frame, type Framed, pageAt } from "../frame.ts";
import { joined, type Records, recordsOf, type SpanRecords } from "../records/records.ts";
import { hasContents } from "../records/shelves.ts";

type Published = Edition["campaigns"][number];

/** One campaign of an edition, with what several of its pages need. */
export interface PlannedCampaign extends Published, Framed, Records {
  readonly planner: Planner;
  readonly latest: PublishedTurn;
  readonly spans: readonly SpanRecords[];
}

export function frameOf(
  { settings, offline }: Omit<Edition, "campaigns">,
  chronicle: Chronicle,
  hasPost: boolean,
): Frame {
  const { slug, title, game, language, look, figures } = chronicle;
  return {
    settings,
    offline,
    language,
    look,
    figures,
    folder: `${slug}/`,
    campaign: { slug, title, game, hasPost, hasContents: hasContents(chronicle) },
  };
}

/** A fragment has no masthead, so none of the site's own settings shows in it. */
export function fragmentFrameOf(chronicle: Chronicle): Frame {
  const settings = { title: chronicle.title, language: chronicle.language, colours: {} };
  return frameOf({ settings, offline: false }, chronicle, true);
}

export function campaignOf(edition: Edition, published: Published, planner: Planner): PlannedCampaign {
  const { chronicle } = published;
  const latest = chronicle.turns.at(-1);
  if (!latest) throw new RangeError(`${chronicle.slug} has no setup`);
  // Asked for here first, it is there for every page.
  placeMapOf(chronicle, planner);
  const spans = spansOf(chronicle.turns).map((turns) => planner.recall("records", turns, recordsOf));
  const hasPost = published.hasPost && !edition.offline;
  return {
    ...published,
    hasPost,
    frame: frameOf(edition, chronicle, hasPost),
    players: chronicle.players,
    planner,
    latest,
    spans,
    ...joined(spans),
  };
}

/** What a campaign's pages are planned from, when that is all of it. */
export type Whole = Pick<PlannedCampaign, "chronicle" | "frame" | "players" | "pictures">;

/** Pages that show every turn. Only a finished campaign has any, so they seldom need planning again. */
export const pagesOfWhole = (name: string, campaign: PlannedCampaign, plan: (whole: Whole) => Page[]): Page[] => {
  const { chronicle, frame, players, pictures } = campaign;
  return campaign.planner.recallPages(name, { chronicle, frame, players, pictures }, plan);
};

/** Those who had joined by a turn. A page of that turn must not change when another does. */
export function playersBy({ players }: Chronicle, turn: number): readonly Player[] {
  return players.every(({ joined }) => joined <= turn) ? players : players.filter(({ joined }) => joined <= turn);
}

/** A page in the folder of a campaign, or of the site itself. */
export const pageIn = <Props extends object>(framed: Framed, address: string, route: string, props: Props): Page =>
  pageAt(framed.frame.folder + address, route, framed, props);
