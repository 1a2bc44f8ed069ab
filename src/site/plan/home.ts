import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { Sentence } from "../../core/chronicle/words.ts";
import { ADDRESS } from "../addresses.ts";
import type { Framed } from "../frame.ts";
import type { MapView } from "../map/view.ts";
import { type General, generalsOf } from "../records/fame.ts";
import { latestFirst } from "../records/lists.ts";
import { type TurnSummary, turnSummaryOf } from "../records/records.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";
import { mapViewOf } from "./embeds.ts";
import { type Lineage, linksAround } from "./front.ts";

/** A campaign, seen from the site's own pages. */
export interface CampaignSummary extends Pick<Chronicle, "slug" | "title" | "game" | "language" | "players"> {
  readonly latest: TurnSummary;
  readonly ending: { readonly winners: readonly string[]; readonly text: Sentence } | undefined;
  readonly lineage: Lineage;
  /** A finished campaign shows its share card instead, or ten years of maps would make the page heavy. A zip has none. */
  readonly map: MapView | undefined;
}

export interface HomeProps {
  readonly summaries: readonly CampaignSummary[];
}

export interface FameProps {
  readonly finished: readonly CampaignSummary[];
  readonly generals: readonly General[];
}

export function homePages(site: Framed, campaigns: readonly PlannedCampaign[]): Page[] {
  const chronicles = campaigns.map(({ chronicle }) => chronicle);
  const summaries = campaigns
    .map(({ chronicle, latest }): CampaignSummary => {
      const { slug, title, game, language, players, ending } = chronicle;
      return {
        slug,
        title,
        game,
        language,
        players,
        latest: turnSummaryOf(latest),
        ending: ending && { winners: ending.winners, text: ending.text },
        lineage: linksAround(chronicle, chronicles),
        map: ending && !site.frame.offline ? undefined : mapViewOf(chronicle, latest.number),
      };
    })
    .sort((a, b) => latestFirst(a.latest, b.latest));
  const fame = { finished: summaries.filter(({ ending }) => ending), generals: generalsOf(campaigns) };
  return [
    pageIn<HomeProps>(site, ADDRESS.front, "home", { summaries }),
    pageIn<FameProps>(site, ADDRESS.fame, "fame", fame),
  ];
}
