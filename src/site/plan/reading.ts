import { clamped } from "../../core/basics/numbers.ts";
import type { Chronicle, LorePage } from "../../core/chronicle/chronicle.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import { ADDRESS } from "../addresses.ts";
import type { Dated } from "../records/entries.ts";
import { type HeardRumour, heardRumoursOf } from "../records/rumours.ts";
import { hasContents, type ListedPage, type Shelf, shelfOf, shelvesIn } from "../records/shelves.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";
import { type Embeds, embedsOf } from "./embeds.ts";
import { type ListPage, paginated } from "./pagination.ts";

export interface RumoursProps {
  readonly rumours: ListPage<HeardRumour>;
}

export interface RulesProps {
  readonly rulebook: Chronicle["rulebook"];
  readonly embeds: Embeds;
  /** The latest first. */
  readonly rulings: readonly Dated[];
  readonly hasMoreRulings: boolean;
}

export interface RulingsProps {
  readonly rulings: ListPage<Dated>;
}

export interface LoreProps {
  readonly page: LorePage;
  readonly nearby: readonly ListedPage[];
  readonly embeds: Embeds;
}

export interface ContentsProps {
  readonly shelf: Shelf;
}

const MOST_NEARBY = 12;
const LATEST_RULINGS = 20;

export const rumourPages = (campaign: PlannedCampaign): Page[] =>
  paginated(heardRumoursOf(campaign.hearsay), ADDRESS.rumours).map((rumours) =>
    pageIn<RumoursProps>(campaign, rumours.address, "rumours", { rumours }),
  );

export function rulePages(campaign: PlannedCampaign): Page[] {
  const { rulebook } = campaign.chronicle;
  const { rulings: all } = campaign;
  const hasMoreRulings = all.length > LATEST_RULINGS;
  return [
    pageIn<RulesProps>(campaign, ADDRESS.rules, "rules", {
      rulebook,
      embeds: embedsOf(campaign, rulebook.story),
      rulings: all.slice(-LATEST_RULINGS).reverse(),
      hasMoreRulings,
    }),
    ...(hasMoreRulings ? paginated(all, ADDRESS.rulings) : []).map((rulings) =>
      pageIn<RulingsProps>(campaign, rulings.address, "rulings", { rulings }),
    ),
  ];
}

/** The pages of a folder that stand on either side of one of them. */
function around(pages: readonly ListedPage[], place: number): ListedPage[] {
  const start = clamped(place - MOST_NEARBY / 2, 0, pages.length - MOST_NEARBY);
  return pages.slice(start, start + MOST_NEARBY);
}

export function lorePages(campaign: PlannedCampaign): Page[] {
  const { chronicle } = campaign;
  const shelf = hasContents(chronicle) ? shelfOf(chronicle.pages, chronicle.language) : undefined;
  const nearby = new Map(
    (shelf ? shelvesIn(shelf) : []).flatMap(({ pages }) =>
      pages.map(({ slug }, place) => [slug, around(pages, place)] as const),
    ),
  );
  return [
    ...(shelf ? [pageIn<ContentsProps>(campaign, ADDRESS.contents, "contents", { shelf })] : []),
    ...chronicle.pages.map((page) =>
      pageIn<LoreProps>(campaign, ADDRESS.lore(page.slug), "lore", {
        page,
        nearby: nearby.get(page.slug) ?? [],
        embeds: embedsOf(campaign, page.story),
      }),
    ),
  ];
}
