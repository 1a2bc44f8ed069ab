import type { Board } from "../../core/chronicle/board.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import type { Language } from "../../core/language/phrase.ts";
import drawings from "../../drawing/icons.json" with { type: "json" };
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import type { MapSubject } from "../../drawing/sheet.ts";
import { ADDRESS } from "../addresses.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";

/** What the orders page tells its script. */
export interface OrdersSetup {
  readonly campaign: { readonly slug: string; readonly title: string };
  readonly language: Language;
  /** The way from the page to the public situation. */
  readonly situation: string;
  readonly isAlsoSealed: boolean;
  readonly hasPost: boolean;
  /** The drawings of those that are borne, which the script leaves out. */
  readonly emblems: Partial<typeof drawings.emblems>;
  readonly chart: Pick<MapSubject, "look" | "players" | "placeMap"> &
    Pick<Board, "picture" | "teams"> & { readonly root: string };
}

export interface OrdersProps extends Pick<PublishedTurn, "deadline" | "awaited"> {
  readonly turn: number;
  readonly setup: OrdersSetup;
}

/** From the page up to the site's root. */
const ROOT = "../../";

/** The page outlives the campaign, since players keep its address. */
export function ordersPages(campaign: PlannedCampaign): Page[] {
  const { chronicle, situation, hasPost, latest, frame } = campaign;
  if (frame.offline) return [];
  if (!situation) return [pageIn(campaign, ADDRESS.orders, "no-orders", { hasEnding: chronicle.ending !== undefined })];
  const { slug, title, language, look, players } = chronicle;
  const { picture, teams }: Board = latest.board;
  const setup: OrdersSetup = {
    campaign: { slug, title },
    language,
    situation: ROOT + situation.address,
    isAlsoSealed: situation.isAlsoSealed,
    hasPost,
    emblems: Object.fromEntries([...players, ...(teams ?? [])].map(({ emblem }) => [emblem, drawings.emblems[emblem]])),
    chart: { look, players, placeMap: placeMapOf(chronicle), picture, teams, root: ROOT },
  };
  const { open, number, deadline, awaited } = latest;
  const turn = open ? { turn: number, deadline, awaited } : { turn: number + 1, awaited: [] };
  return [pageIn<OrdersProps>(campaign, ADDRESS.orders, "orders", { ...turn, setup })];
}
