import { photosIn, toldIn, turnsShownIn } from "../../core/chronicle/references.ts";
import type { PublishedTurn, Standing } from "../../core/chronicle/turn.ts";
import type { Sentence } from "../../core/chronicle/words.ts";
import { type Bout, boutsOf } from "./bouts.ts";
import { type Dated, entryIndexOf } from "./entries.ts";
import { type Luck, luckOf, totalLuck } from "./luck.ts";
import type { Hearsay } from "./rumours.ts";

/** A turn in a list of them. */
export interface TurnSummary extends Pick<PublishedTurn, "number" | "title" | "date" | "open" | "draft" | "corrected"> {
  readonly headlines: readonly Sentence[];
  readonly battles: number;
}

/** All that the pages which sum up some turns need of them. Lists are in the order of play. */
export interface Records {
  readonly summaries: readonly TurnSummary[];
  readonly standings: readonly (readonly Standing[])[];
  readonly hearsay: readonly Hearsay[];
  readonly rulings: readonly Dated[];
  /** By player. */
  readonly bouts: ReadonlyMap<string, readonly Bout[]>;
  readonly lucks: ReadonlyMap<string, Luck>;
  /** By hero. */
  readonly deeds: ReadonlyMap<string, readonly Dated[]>;
}

/** The records of one span, and what its stories show. */
export interface SpanRecords extends Records {
  readonly photos: readonly string[];
  readonly turnsShown: readonly number[];
}

export function turnSummaryOf(turn: PublishedTurn): TurnSummary {
  const { number, title, date, open, draft, corrected, headlines, battles } = turn;
  return { number, title, date, open, draft, corrected, headlines: headlines.slice(0, 2), battles: battles.length };
}

export function recordsOf(turns: readonly PublishedTurn[]): SpanRecords {
  const { deeds, rulings } = entryIndexOf(turns);
  const told = turns.flatMap(toldIn);
  return {
    summaries: turns.map(turnSummaryOf),
    standings: turns.map(({ standings }) => standings),
    hearsay: turns.map(({ number, rumours, revelations }) => ({ number, rumours, revelations })),
    rulings,
    bouts: boutsOf(turns),
    lucks: luckOf(turns),
    deeds,
    photos: photosIn(told),
    turnsShown: turnsShownIn(told),
  };
}

function merged<T>(maps: readonly ReadonlyMap<string, T>[], join: (parts: T[]) => T): Map<string, T> {
  const parts = new Map<string, T[]>();
  for (const [key, part] of maps.flatMap((map) => [...map])) parts.set(key, [...(parts.get(key) ?? []), part]);
  return new Map(Array.from(parts, ([key, all]) => [key, join(all)]));
}

/** The records of several spans as one. */
export const joined = (spans: readonly Records[]): Records => ({
  summaries: spans.flatMap(({ summaries }) => summaries),
  standings: spans.flatMap(({ standings }) => standings),
  hearsay: spans.flatMap(({ hearsay }) => hearsay),
  rulings: spans.flatMap(({ rulings }) => rulings),
  bouts: merged(
    spans.map(({ bouts }) => bouts),
    (parts) => parts.flat(),
  ),
  lucks: merged(
    spans.map(({ lucks }) => lucks),
    totalLuck,
  ),
  deeds: merged(
    spans.map(({ deeds }) => deeds),
    (parts) => parts.flat(),
  ),
});
