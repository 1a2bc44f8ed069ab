/** A turn's slips, and what has been written from them. It is private, and replay never reads it. */
import { z } from "zod";
import { utf8 } from "../../chronicle/keys.ts";
import type { Folder } from "../../input/files/folder.ts";
import type { FileChange } from "../../input/files/snapshot.ts";
import { LIMITS } from "../../input/limits.ts";
import { error, Unreadable } from "../../input/problem.ts";
import { Refusal } from "../../language/refusal.ts";
import { contentsOf, listsOf } from "../../slip/contents.ts";
import { type Account, type Answer, type Heading, isWithdrawal, type Plan, type Slip } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import type { Difference } from "./differences.ts";
import { ledgerFileOf } from "./file.ts";

/** One that `waits` is unsigned, where the campaign has keys. One that is declined is kept so as to be known again. */
const STANDINGS = ["counts", "waits", "declined"] as const;
export type SlipStanding = (typeof STANDINGS)[number];

export interface Kept extends Slip {
  readonly standing: SlipStanding;
  /** For each plan, each step in words. */
  readonly words: readonly (readonly string[])[];
}

/** One thing written into the turn. */
export interface LedgerEntry {
  /** `GM` for a battle's result, whoever told it. */
  readonly player: string;
  /** Of the slip, or of the latest account. */
  readonly moment: number;
  /** Its first key. */
  readonly phase: string;
  /** Its place in its plan. A standing pass, a pick and a result have none. */
  readonly step?: number | undefined;
  /** The identity of the offer or the battle. */
  readonly subject: string;
  readonly answers: readonly Answer[] | Account["answers"];
  readonly words: string;
  readonly difference: Difference;
  /** When it was first written. */
  readonly time: number;
  /** Names the dice that its phase and the later ones then held. Empty if it was itself drawn by lot. */
  readonly dice: string;
}

export interface Ledger {
  /** Of the last reception that brought something. */
  readonly time: number;
  /** Oldest first. */
  readonly slips: readonly Kept[];
  /** In the order written. */
  readonly entries: readonly LedgerEntry[];
  /** By battle: whose account the GM has believed. */
  readonly verdicts: Readonly<Record<string, string>>;
}

const answer = z.union([z.string(), z.number(), z.boolean(), z.null(), z.record(z.string(), z.number())]);
const who = { player: z.string(), moment: z.number() };
const stored = z.object({
  format: z.literal(1),
  time: z.number(),
  slips: z.array(
    z.object({
      ...who,
      campaign: z.string(),
      turn: z.number(),
      contents: z.unknown(),
      standing: z.enum(STANDINGS),
      words: z.array(z.array(z.string())),
    }),
  ),
  entries: z.array(
    z.object({
      ...who,
      phase: z.string(),
      step: z.number().optional(),
      subject: z.string(),
      answers: z.union([z.array(answer), z.record(z.string(), answer)]),
      words: z.string(),
      difference: z.object({
        path: z.array(z.union([z.string(), z.number()])),
        before: z.any().optional(),
        after: z.any(),
      }),
      time: z.number(),
      dice: z.string(),
    }),
  ),
  verdicts: z.record(z.string(), z.string()),
});

export function readLedger(folder: Folder, turn: number): Ledger {
  const file = folder.find(ledgerFileOf(turn));
  if (!file) return { time: 0, slips: [], entries: [], verdicts: {} };
  const { text } = folder.read(file);
  try {
    const { slips, ...rest } = stored.parse(JSON.parse(text.trim()));
    return { ...rest, slips: slips.map(({ contents, ...slip }) => ({ ...slip, ...contentsOf(contents) })) };
  } catch {
    throw new Unreadable(error(folder.topOf(file), says.damagedLedger()));
  }
}

function textOf({ time, slips, entries, verdicts }: Ledger): string {
  const rows = (all: readonly unknown[]): string => `[\n${all.map((row) => JSON.stringify(row)).join(",\n")}\n]`;
  const kept = slips.map((slip) => {
    const { campaign, turn, player, moment, standing, words } = slip;
    return { campaign, turn, player, moment, contents: listsOf(slip), standing, words };
  });
  const written = entries.map((entry) => stored.shape.entries.element.parse(entry));
  return `{"format": 1, "time": ${time}, "verdicts": ${JSON.stringify(verdicts)},\n"slips": ${rows(kept)},\n"entries": ${rows(written)}}\n`;
}

export function ledgerChanges(folder: Folder, turn: number, ledger: Ledger): FileChange[] {
  const after = textOf(ledger);
  if (after === textOf(readLedger(folder, turn))) return [];
  if (utf8(after).length > LIMITS.fileBytes) throw new Refusal(says.tooManyKept());
  const file = folder.find(ledgerFileOf(turn));
  return [{ file: file ?? ledgerFileOf(turn), before: file && folder.read(file).text, after }];
}

/** The same for one slip, however often it is pasted. */
export const slipId = (slip: Slip): string => JSON.stringify([slip.moment, slip.player, listsOf(slip)]);

export const keptAs = ({ slips }: Ledger, slip: Slip): Kept | undefined =>
  slips.find((other) => other.moment === slip.moment && slipId(other) === slipId(slip));

export const byMoment = (a: Slip, b: Slip): number => a.moment - b.moment || (slipId(a) < slipId(b) ? -1 : 1);

export const isFrom = (entry: LedgerEntry, { player, moment }: Heading): boolean =>
  entry.player === player && entry.moment === moment;

/** A player's latest word on a phase. */
export function planIn({ slips }: Ledger, player: string, phase: string): { slip: Kept; plan: Plan } | undefined {
  const isIts = (plan: Plan): boolean => plan.phase === phase;
  const slip = slips.findLast((one) => one.standing === "counts" && one.player === player && one.plans.some(isIts));
  return slip && { slip, plan: slip.plans.find(isIts) as Plan };
}

/** Whether a plan was composed with this entry of its player's already played, and so goes on from it. */
export function isSeenBy({ slips }: Ledger, entry: LedgerEntry, { moment }: Heading, { follows }: Plan): boolean {
  if (follows === undefined || moment === entry.moment) return false;
  const source = slips.find((slip) => isFrom(entry, slip))?.plans.find(({ phase }) => phase === entry.phase);
  // Two plans that start from the same orders are one mind, changed.
  return source?.follows === undefined || (source.follows !== follows && entry.time < moment);
}

/** Each author's latest account of a battle, unless they have withdrawn it. */
export function accountsIn({ slips }: Ledger, ids: readonly string[]): { slip: Kept; account: Account }[] {
  const all = slips.flatMap((slip) =>
    slip.accounts
      .filter((one) => slip.standing === "counts" && ids.includes(one.battle))
      .map((account) => ({ slip, account })),
  );
  const latest = new Map(all.map((one) => [one.slip.player, one]));
  return [...latest.values()].filter(({ account }) => !isWithdrawal(account));
}
