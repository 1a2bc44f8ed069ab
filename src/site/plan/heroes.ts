import type { Hero } from "../../core/chronicle/chronicle.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import { ADDRESS } from "../addresses.ts";
import type { Dated } from "../records/entries.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";
import { type ListPage, paginated } from "./pagination.ts";

export interface HeroProps {
  readonly hero: Pick<Hero, "name" | "player">;
  /** Only on the newest page, so that the others never change. */
  readonly sheet: Hero | undefined;
  readonly deeds: ListPage<Dated>;
}

export interface HeroesProps {
  readonly living: readonly Hero[];
  readonly hasGraves: boolean;
}

export interface GraveyardProps {
  /** The latest to fall first. */
  readonly dead: readonly Hero[];
}

export function heroPages(campaign: PlannedCampaign): Page[] {
  const { heroes } = campaign.chronicle;
  if (heroes.length === 0) return [];
  const living = heroes.filter(({ died }) => died === undefined);
  const dead = heroes.filter(({ died }) => died !== undefined).sort((a, b) => (b.died ?? 0) - (a.died ?? 0));
  return [
    pageIn<HeroesProps>(campaign, ADDRESS.heroes, "heroes", { living, hasGraves: dead.length > 0 }),
    ...(dead.length > 0 ? [pageIn<GraveyardProps>(campaign, ADDRESS.graveyard, "graveyard", { dead })] : []),
    ...heroes.flatMap((hero) =>
      paginated(campaign.deeds.get(hero.id) ?? [], ADDRESS.hero(hero.slug)).map((deeds) =>
        pageIn<HeroProps>(campaign, deeds.address, "hero", {
          hero: { name: hero.name, player: hero.player },
          sheet: deeds.later ? undefined : hero,
          deeds,
        }),
      ),
    ),
  ];
}
