import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Edition, Page, Planner } from "../../core/chronicle/theme.ts";
import { ADDRESS } from "../addresses.ts";
import type { Framed } from "../frame.ts";
import { campaignOf, type PlannedCampaign, pageIn } from "./campaign.ts";
import { dispatchPages } from "./dispatches.ts";
import { endingPages } from "./ending.ts";
import { feedPages } from "./feeds.ts";
import { frontPage, linksAround } from "./front.ts";
import { heroPages } from "./heroes.ts";
import { homePages } from "./home.ts";
import { mapHistoryPages } from "./map-history.ts";
import { ordersPages } from "./orders.ts";
import { playerPages } from "./players.ts";
import { lorePages, rulePages, rumourPages } from "./reading.ts";
import { searchPages } from "./search.ts";
import { spanPages } from "./spans.ts";
import { standingsPage } from "./standings.ts";
import { turnsPage } from "./turns.ts";

/** Each campaign has its own, in its language and look. */
const colophon = ({ frame }: Framed): Page[] => [
  pageIn({ frame, players: [] }, ADDRESS.guide, "guide", {}),
  pageIn({ frame, players: [] }, ADDRESS.credits, "credits", {}),
];

function campaignPages(campaign: PlannedCampaign, all: readonly Chronicle[]): Page[] {
  const lineage = linksAround(campaign.chronicle, all);
  return [
    frontPage(campaign, lineage),
    turnsPage(campaign),
    ...spanPages(campaign),
    standingsPage(campaign),
    ...playerPages(campaign),
    ...heroPages(campaign),
    ...rumourPages(campaign),
    ...rulePages(campaign),
    ...lorePages(campaign),
    ...endingPages(campaign, lineage),
    ...ordersPages(campaign),
    ...dispatchPages(campaign),
    ...searchPages(campaign),
    ...mapHistoryPages(campaign),
    ...colophon(campaign),
  ];
}

/** The site's own pages wear the look that all its campaigns share, or else parchment. */
function siteOf({ settings, offline }: Edition, chronicles: readonly Chronicle[]): Framed {
  const [shared, other] = new Set(chronicles.map(({ look }) => look));
  const look = shared && !other ? shared : "parchment";
  return { frame: { settings, offline, language: settings.language, look, folder: "", figures: [] }, players: [] };
}

export function pagesOf(edition: Edition, planner: Planner): Page[] {
  const campaigns = edition.campaigns.map((published) => campaignOf(edition, published, planner));
  const chronicles = campaigns.map(({ chronicle }) => chronicle);
  const site = siteOf(edition, chronicles);
  const pages = [
    ...homePages(site, campaigns),
    ...colophon(site),
    ...campaigns.flatMap((campaign) => campaignPages(campaign, chronicles)),
  ];
  if (edition.offline) return pages;
  return [...pages, ...feedPages(site, campaigns, pages), pageIn(site, ADDRESS.missing, "missing", {})];
}
