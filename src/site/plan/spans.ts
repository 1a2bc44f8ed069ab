import { chronicleFrom, type Excerpt, excerptOf } from "../../core/chronicle/excerpt.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { SpanRecords } from "../records/records.ts";
import { annalsIn, annalsPage } from "./annals.ts";
import type { PlannedCampaign } from "./campaign.ts";
import { pagesOfTurn, type Span } from "./turns.ts";

/** All that the pages of one span are planned from. Once the next has begun, no new turn changes it. */
interface Sources extends Omit<Span, "chronicle"> {
  readonly excerpt: Excerpt;
  readonly numbers: readonly number[];
}

function sourcesOf({ chronicle, frame, pictures, latest }: PlannedCampaign, records: SpanRecords): Sources {
  const numbers = records.summaries.map(({ number }) => number);
  // Annals open with the figures of the turn before.
  const before = Math.max(Math.min(...numbers) - 1, 0);
  const heroes = chronicle.heroes.filter(({ id }) => records.deeds.has(id));
  return {
    frame,
    numbers,
    excerpt: excerptOf(chronicle, [before, ...numbers, ...records.turnsShown]),
    latest: numbers.includes(latest.number) ? latest.number : undefined,
    heroes: heroes.map(({ id, slug, name }) => ({ id, slug, name })),
    pictures: Object.fromEntries(records.photos.flatMap((file) => (pictures[file] ? [[file, pictures[file]]] : []))),
  };
}

function pagesFrom({ excerpt, numbers, ...rest }: Sources): Page[] {
  const span = { ...rest, chronicle: chronicleFrom(excerpt) };
  const turns = numbers.flatMap((number) => span.chronicle.turns[number] ?? []);
  return [
    ...turns.flatMap((turn) => pagesOfTurn(span, turn)),
    ...annalsIn(span.chronicle, turns, span.latest === undefined).map((annals) => annalsPage(span, annals)),
  ];
}

/** The pages of every turn and battle, and each realm's annals. */
export const spanPages = (campaign: PlannedCampaign): Page[] =>
  campaign.spans.flatMap((records) => campaign.planner.recallPages("span", sourcesOf(campaign, records), pagesFrom));
