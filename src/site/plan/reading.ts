import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Story } from "../../core/chronicle/story.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import { ADDRESS } from "../addresses.ts";
import type { Dated } from "../records/entries.ts";
import { type HeardRumour, heardRumoursOf } from "../records/rumours.ts";
import { type Campaign, pageIn } from "./campaign.ts";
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
  readonly title: string;
  readonly story: Story;
  readonly embeds: Embeds;
}

const LATEST_RULINGS = 20;

export const rumourPages = (campaign: Campaign): Page[] =>
  paginated(heardRumoursOf(campaign.chronicle.turns), ADDRESS.rumours).map((rumours) =>
    pageIn<RumoursProps>(campaign, rumours.address, "rumours", { rumours }),
  );

export function rulePages(campaign: Campaign): Page[] {
  const { rulebook } = campaign.chronicle;
  const { rulings: all } = campaign.entryIndex;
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

export const lorePages = (campaign: Campaign): Page[] =>
  campaign.chronicle.pages.map(({ slug, title, story }) =>
    pageIn<LoreProps>(campaign, ADDRESS.lore(slug), "lore", { title, story, embeds: embedsOf(campaign, story) }),
  );
