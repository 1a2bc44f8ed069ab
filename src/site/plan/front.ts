import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { label, plainText } from "../../core/language/say.ts";
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import { ADDRESS } from "../addresses.ts";
import type { MapView } from "../map/view.ts";
import { CAMPAIGN } from "../messages/campaign.ts";
import { LORE } from "../messages/lore.ts";
import { HERO } from "../messages/realm.ts";
import { turnName } from "../messages/turn.ts";
import { type HeroCareer, type Recap, recapsOf } from "../records/recaps.ts";
import type { TurnSummary } from "../records/records.ts";
import { type HeardRumour, heardRumoursOf } from "../records/rumours.ts";
import { FEW_PAGES, hasContents } from "../records/shelves.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";
import { leadersOf, withCard } from "./cards.ts";
import { mapViewOf } from "./embeds.ts";

interface Link {
  readonly title: string;
  readonly address: string;
}

/** The campaigns before and after one, by their addresses from the site's root. */
export interface Lineage {
  readonly follows: readonly Link[];
  readonly continues: readonly Link[];
}

export interface FrontProps {
  readonly turn: PublishedTurn;
  /** For each of the players, in their order. */
  readonly recaps: readonly (readonly Recap[])[];
  readonly map: MapView | undefined;
  readonly ending: Chronicle["ending"];
  readonly news: readonly TurnSummary[];
  readonly rumours: readonly HeardRumour[];
  readonly further: readonly Link[];
  readonly lineage: Lineage;
}

export function linksAround(chronicle: Chronicle, all: readonly Chronicle[]): Lineage {
  const linkTo = ({ slug, title }: Chronicle): Link => ({ title, address: `${slug}/${ADDRESS.front}` });
  return {
    follows: all.filter(({ slug }) => slug === chronicle.follows).map(linkTo),
    continues: all.filter(({ follows }) => follows === chronicle.slug).map(linkTo),
  };
}

function furtherReading(chronicle: Chronicle): Link[] {
  const { pages, heroes } = chronicle;
  const foremost = pages.filter(({ folders }) => !folders).slice(0, FEW_PAGES);
  const links = foremost.map(({ slug, title }) => ({ title, address: ADDRESS.lore(slug) }));
  if (hasContents(chronicle)) links.push({ title: label(LORE.all(), chronicle), address: ADDRESS.contents });
  if (heroes.length > 0) links.push({ title: label(HERO.heroes(), chronicle), address: ADDRESS.heroes });
  if (heroes.some(({ died }) => died !== undefined)) {
    links.push({ title: label(HERO.graveyard(), chronicle), address: ADDRESS.graveyard });
  }
  return links;
}

const careersIn = ({ chronicle, deeds }: PlannedCampaign): HeroCareer[] =>
  chronicle.heroes.map(({ id, slug, name, player, died }) => ({
    slug,
    name,
    player,
    died,
    since: deeds.get(id)?.[0]?.turn,
  }));

export function frontPage(campaign: PlannedCampaign, lineage: Lineage): Page {
  const { chronicle, latest } = campaign;
  const { ending, turns } = chronicle;
  const careers = careersIn(campaign);
  const page = pageIn<FrontProps>(campaign, ADDRESS.front, "front", {
    turn: latest,
    recaps: chronicle.players.map(({ id }) => recapsOf(id, turns, careers)),
    map: mapViewOf(chronicle, latest.number, { living: true, history: true }),
    ending,
    news: campaign.summaries.slice(-4, -1).reverse(),
    rumours: heardRumoursOf(campaign.hearsay).slice(-3).reverse(),
    further: furtherReading(chronicle),
    lineage,
  });
  return withCard(page, campaign, latest, {
    placeMap: placeMapOf(campaign.chronicle),
    kicker: `${chronicle.game} · ${label(ending ? CAMPAIGN.finished() : turnName(latest.number), chronicle)}`,
    title: chronicle.title,
    subtitle: plainText(ending?.text ?? latest.headlines[0] ?? []),
    featured: ending?.winners ?? leadersOf(latest),
  });
}
