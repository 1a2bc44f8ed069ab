import type { Page } from "../../core/chronicle/theme.ts";
import { label, plainText } from "../../core/language/say.ts";
import { ADDRESS } from "../addresses.ts";
import type { Framed } from "../frame.ts";
import { turnTitle } from "../messages/turn.ts";
import { fullAddress } from "../page-writer.ts";
import { latestFirst } from "../records/lists.ts";
import { teaserOf } from "../records/stories.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";

interface Item {
  readonly title: string;
  readonly link: string;
  readonly text: string;
  readonly date: string | undefined;
}

export interface FeedProps {
  readonly link: string;
  readonly items: readonly Item[];
}

export interface SitemapProps {
  readonly links: readonly string[];
}

const TURNS_IN_FEED = 20;
const EXCERPT = 400;

/** The latest turns and the battles fought in them, the newest first. */
function itemsOf({ chronicle, frame }: PlannedCampaign, url: string): Item[] {
  const linkTo = (address: string): string => fullAddress(url, frame.folder + address);
  const items = chronicle.turns.slice(-TURNS_IN_FEED).flatMap((turn): Item[] => [
    {
      title: label(turnTitle(turn), chronicle),
      link: linkTo(ADDRESS.turn(turn.number)),
      text: [...turn.headlines.map(plainText), teaserOf(turn.story, EXCERPT)].filter(Boolean).join(" · "),
      date: turn.date,
    },
    ...turn.battles
      .filter(({ reports }) => reports.length > 0)
      .map(({ number, title, verdict, date }) => ({
        title,
        link: linkTo(ADDRESS.battle(turn.number, number)),
        text: plainText(verdict),
        date: date ?? turn.date,
      })),
  ]);
  return items.reverse();
}

/** A feed for each campaign and one for them all, and the sitemap. Each needs the site's full address. */
export function feedPages(site: Framed, campaigns: readonly PlannedCampaign[], pages: readonly Page[]): Page[] {
  const { url } = site.frame.settings;
  if (url === undefined) return [];
  const feed = (framed: Framed, items: readonly Item[]): Page =>
    pageIn<FeedProps>(framed, ADDRESS.feed, "feed", { link: fullAddress(url, framed.frame.folder), items });
  const feeds = campaigns.map((campaign) => ({ campaign, items: itemsOf(campaign, url) }));
  const all = feeds
    .flatMap(({ campaign, items }) =>
      items.map((item) => ({ ...item, title: `${campaign.chronicle.title} · ${item.title}` })),
    )
    .sort(latestFirst);
  const links = pages
    .filter(({ address }) => address.endsWith(".html"))
    .map(({ address }) => fullAddress(url, address));
  return [
    ...feeds.map(({ campaign, items }) => feed(campaign, items)),
    feed(site, all),
    pageIn<SitemapProps>(site, "sitemap.xml", "sitemap", { links }),
  ];
}
