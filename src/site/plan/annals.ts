import type { Chronicle, Player } from "../../core/chronicle/chronicle.ts";
import { spanOf, TURNS_A_SPAN } from "../../core/chronicle/memory.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn, Standing } from "../../core/chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import { type Bout, boutsOf } from "../records/bouts.ts";
import { type Dated, entryIndexOf } from "../records/entries.ts";
import { type PlannedCampaign, pageIn, playersBy } from "./campaign.ts";

/** The first and last turns of a span, short of the setup. */
export interface Period {
  readonly number: number;
  readonly from: number;
  readonly to: number;
}

/** One span of one realm's history. */
export interface Annals {
  readonly player: Player;
  readonly span: Period;
  readonly hasNext: boolean;
  /** The figures as the span began. */
  readonly opening: Standing["figures"] | undefined;
  readonly entries: readonly Dated[];
  readonly bouts: readonly Bout[];
}

/** The span that ends with these turns, or has come so far. */
export function periodOf(turns: readonly Pick<PublishedTurn, "number">[]): Period {
  const to = turns.at(-1)?.number ?? 0;
  const number = spanOf(to);
  return { number, from: Math.min((number - 1) * TURNS_A_SPAN + 1, to), to };
}

/** For each of those who had joined by the end of a span. */
export function annalsIn(chronicle: Chronicle, turns: readonly PublishedTurn[], hasNext: boolean): Annals[] {
  const span = periodOf(turns);
  const [{ accounts }, bouts] = [entryIndexOf(turns), boutsOf(turns)];
  const standings = span.number > 1 ? chronicle.turns[span.from - 1]?.standings : undefined;
  return playersBy(chronicle, span.to).map((player) => ({
    player,
    span,
    hasNext,
    opening: standings?.find((standing) => standing.player === player.id)?.figures,
    entries: accounts.get(player.id) ?? [],
    bouts: bouts.get(player.id) ?? [],
  }));
}

export function annalsPage({ chronicle, frame }: Pick<PlannedCampaign, "chronicle" | "frame">, annals: Annals): Page {
  const { player, span } = annals;
  const framed = { frame, players: playersBy(chronicle, span.to) };
  return pageIn(framed, ADDRESS.annals(player.slug, span.number), "annals", annals);
}
