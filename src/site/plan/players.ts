import type { Hero, Player } from "../../core/chronicle/chronicle.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { Standing } from "../../core/chronicle/turn.ts";
import { groupedBy } from "../../drawing/grouped.ts";
import { ADDRESS, spanOf, TURNS_A_SPAN } from "../addresses.ts";
import type { MapView } from "../map/view.ts";
import { type Bout, type Tally, tallyOf } from "../records/bouts.ts";
import type { Dated } from "../records/entries.ts";
import { type Campaign, pageIn, playersBy } from "./campaign.ts";
import { mapOf } from "./embeds.ts";

/** Ten turns of one realm's history. */
export interface Span {
  readonly number: number;
  readonly from: number;
  readonly to: number;
}

export interface Annals {
  readonly player: Player;
  readonly span: Span;
  readonly hasNext: boolean;
  /** The figures as the span began. */
  readonly opening: Standing["figures"] | undefined;
  readonly entries: readonly Dated[];
  readonly bouts: readonly Bout[];
}

export interface Profile {
  readonly player: Player;
  readonly standing: Standing | undefined;
  readonly tally: Tally;
}

export interface PlayerProps extends Profile {
  readonly turn: number;
  readonly map: MapView | undefined;
  readonly bouts: readonly Bout[];
  readonly heroes: readonly Hero[];
  readonly spans: readonly Span[];
  readonly latest: Annals | undefined;
}

export interface PlayersProps {
  readonly turn: number;
  readonly profiles: readonly Profile[];
  readonly hasHeroes: boolean;
}

const LATEST_BOUTS = 12;

function bySpan<Item extends { turn: number }>(items: readonly Item[] = []): Map<number, Item[]> {
  return groupedBy(items, ({ turn }) => spanOf(turn));
}

function annalsOf({ chronicle, latest, entryIndex, bouts }: Campaign, player: Player): Annals[] {
  const [entries, battles] = [bySpan(entryIndex.accounts.get(player.id)), bySpan(bouts.get(player.id))];
  const annals: Annals[] = [];
  for (let number = spanOf(player.joined); number <= spanOf(latest.number); number++) {
    const before = (number - 1) * TURNS_A_SPAN;
    const standings = number > 1 ? chronicle.turns[before]?.standings : undefined;
    const to = Math.min(before + TURNS_A_SPAN, latest.number);
    annals.push({
      player,
      span: { number, from: Math.min(before + 1, to), to },
      hasNext: to < latest.number,
      opening: standings?.find((standing) => standing.player === player.id)?.figures,
      entries: entries.get(number) ?? [],
      bouts: battles.get(number) ?? [],
    });
  }
  return annals;
}

function pagesOfPlayer(campaign: Campaign, profile: Profile): Page[] {
  const { chronicle, frame, latest, bouts } = campaign;
  const { player } = profile;
  const annals = annalsOf(campaign, player);
  const page = pageIn<PlayerProps>(campaign, ADDRESS.player(player.slug), "player", {
    ...profile,
    turn: latest.number,
    map: mapOf(chronicle, latest.number),
    bouts: bouts.get(player.id)?.slice(-LATEST_BOUTS) ?? [],
    heroes: chronicle.heroes.filter((hero) => hero.player === player.id),
    spans: annals.map(({ span }) => span),
    latest: annals.at(-1),
  });
  const annalsPage = (props: Annals): Page =>
    pageIn(
      { frame, players: playersBy(chronicle, props.span.to) },
      ADDRESS.annals(player.slug, props.span.number),
      "annals",
      props,
    );
  return [page, ...annals.map(annalsPage)];
}

export function playerPages(campaign: Campaign): Page[] {
  const { chronicle, latest, bouts } = campaign;
  const profiles = chronicle.players.map((player) => ({
    player,
    standing: latest.standings.find((standing) => standing.player === player.id),
    tally: tallyOf(bouts.get(player.id) ?? []),
  }));
  const props = { turn: latest.number, profiles, hasHeroes: chronicle.heroes.length > 0 };
  return [
    pageIn<PlayersProps>(campaign, ADDRESS.players, "players", props),
    ...profiles.flatMap((profile) => pagesOfPlayer(campaign, profile)),
  ];
}
