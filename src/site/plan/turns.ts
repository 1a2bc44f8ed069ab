import type { Hero } from "../../core/chronicle/chronicle.ts";
import { withPhotos } from "../../core/chronicle/references.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { Entry, PublishedBattle, PublishedTurn } from "../../core/chronicle/turn.ts";
import { label, plainText } from "../../core/language/say.ts";
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import { ADDRESS } from "../addresses.ts";
import type { Framed } from "../frame.ts";
import type { MapView } from "../map/view.ts";
import { turnName } from "../messages/turn.ts";
import { entriesOf } from "../records/entries.ts";
import type { TurnSummary } from "../records/records.ts";
import { type PlannedCampaign, pageIn, playersBy } from "./campaign.ts";
import { leadersOf, withCard } from "./cards.ts";
import { type Embeds, embedsOf, mapViewOf } from "./embeds.ts";

export type HeroName = Pick<Hero, "id" | "slug" | "name">;

export interface TurnProps {
  readonly turn: PublishedTurn;
  readonly hasNext: boolean;
  readonly map: MapView | undefined;
  readonly embeds: Embeds;
  /** Those whom its entries name. */
  readonly heroes: readonly HeroName[];
}

export interface BattleProps {
  readonly turn: Pick<PublishedTurn, "number" | "draft" | "deadline">;
  readonly battle: PublishedBattle;
  readonly spoils: readonly Entry[];
  readonly heroes: readonly HeroName[];
  /** The titles of the turn's battles, in order. */
  readonly titles: readonly string[];
  readonly map: MapView | undefined;
  readonly embeds: Embeds;
}

export interface TurnsProps {
  readonly summaries: readonly TurnSummary[];
}

/** What the pages of a turn are planned from. Its chronicle is an excerpt. */
export interface Span extends Pick<PlannedCampaign, "chronicle" | "frame" | "pictures"> {
  readonly heroes: readonly HeroName[];
  /** The number of the campaign's last turn, if that is among these. */
  readonly latest: number | undefined;
}

function heroesIn({ heroes }: Span, entries: readonly Entry[]): HeroName[] {
  const named = new Set(entries.map(({ hero }) => hero));
  return heroes.filter(({ id }) => named.has(id));
}

function battlePage(
  span: Span,
  framed: Framed,
  turn: PublishedTurn,
  battle: PublishedBattle,
  entries: readonly Entry[],
): Page {
  const { chronicle } = span;
  const spoils = entries.filter((entry) => entry.battle === battle.number);
  const page = pageIn<BattleProps>(framed, ADDRESS.battle(turn.number, battle.number), "battle", {
    turn: { number: turn.number, draft: turn.draft, deadline: turn.deadline },
    battle,
    spoils,
    heroes: heroesIn(span, spoils),
    titles: turn.battles.map(({ title }) => title),
    map: battle.at === undefined ? undefined : mapViewOf(chronicle, turn.number, { focus: [battle.at] }),
    embeds: embedsOf(span, battle.reports.flatMap(withPhotos)),
  });
  return withCard(page, framed, turn, {
    kicker: `${chronicle.title} · ${label(turnName(turn.number), chronicle)}`,
    title: battle.title,
    subtitle: plainText(battle.verdict),
    at: battle.at,
    placeMap: placeMapOf(chronicle),
    featured: [...battle.attackers, ...battle.defenders].map(({ player }) => player),
  });
}

export function pagesOfTurn(span: Span, turn: PublishedTurn): Page[] {
  const { chronicle, frame } = span;
  const framed = { frame, players: playersBy(chronicle, turn.number) };
  const entries = entriesOf(turn);
  const page = pageIn<TurnProps>(framed, ADDRESS.turn(turn.number), "turn", {
    turn,
    hasNext: turn.number !== span.latest,
    map: mapViewOf(chronicle, turn.number, { living: true, history: true }),
    embeds: embedsOf(span, turn.story),
    heroes: heroesIn(span, entries),
  });
  const name = label(turnName(turn.number), chronicle);
  const legend = {
    kicker: turn.title ? `${chronicle.title} · ${name}` : chronicle.title,
    title: turn.title ?? name,
    subtitle: plainText(turn.headlines[0] ?? [chronicle.game]),
    featured: leadersOf(turn),
    placeMap: placeMapOf(chronicle),
  };
  const battles = turn.battles.map((battle) => battlePage(span, framed, turn, battle, entries));
  return [withCard(page, framed, turn, legend), ...battles];
}

export const turnsPage = (campaign: PlannedCampaign): Page =>
  pageIn<TurnsProps>(campaign, ADDRESS.turns, "turns", { summaries: campaign.summaries.toReversed() });
