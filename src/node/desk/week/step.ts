import type { Turn } from "../../../core/engine/turn.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { awaitedBattlesOf } from "../../../core/session/accounts.ts";
import { isChance } from "../../../core/session/roll.ts";
import type { Books } from "../../../core/session/slips/books.ts";
import { disputesIn } from "../../../core/session/slips/hearing.ts";
import { settle } from "../../../core/session/slips/settle.ts";
import { GM } from "../../../core/slip/slip.ts";
import { owedIn } from "./debts.ts";
import { dueIn } from "./dice.ts";
import type { Onlooker } from "./onlooker.ts";
import type { Opened } from "./opening.ts";

/** Both are left out where the phase that the turn waits on is itself a secret. */
interface InPhase {
  readonly phase?: number;
  readonly title?: Value;
}

/** The one thing to do next. */
export type Step =
  /** A turn with errors; slips that await the GM's word; a closed turn that lacks a decision. */
  | { readonly kind: "mend" | "judge" | "decide" }
  | ({ readonly kind: "roll" } & InPhase)
  /** `players` leaves out those of whom it is a secret. */
  | ({ readonly kind: "orders"; readonly players: readonly string[] } & InPhase)
  | ({ readonly kind: "result"; readonly battle: string } & InPhase)
  /** Nothing is owed, but nothing is written either, where players are free to fight whom they like. */
  | { readonly kind: "report" }
  | { readonly kind: "close" | "open" | "over" | "past" };

function inPhase({ system }: Turn, phase: number | undefined): InPhase {
  return phase === undefined ? {} : { phase, title: system.phases[phase]?.title ?? "" };
}

const awaitsWord = (books: Books): boolean =>
  books.ledger.slips.some(({ standing }) => standing === "waits") || disputesIn(books).length > 0;

/** A slip may leave a decision to chance, and a file edited by hand may have let one through. */
const wouldSettle = (books: Books): boolean =>
  books.ledger.slips.length > 0 && settle(books, () => 1).draft !== books.draft;

function resultIn(turn: Turn): Extract<Step, { kind: "result" }> | undefined {
  const form = awaitedBattlesOf(turn, GM).find(({ isOptional }) => !isOptional);
  const phase = turn.system.phases.findIndex(({ keys }) => keys.includes(`${form?.slot.path[0]}`));
  return form && { kind: "result", battle: form.id, ...inPhase(turn, phase) };
}

function stepWhileOpen(books: Books, { sees }: Onlooker): Step {
  const { turn } = books.draft;
  const [owed, result] = [owedIn(books), resultIn(turn)];
  if (wouldSettle(books)) return { kind: "roll" };
  if (owed[0] && owed[0].phase <= (result?.phase ?? Infinity)) {
    const seen = owed.filter(({ audience }) => sees(audience));
    const phase = seen[0]?.phase;
    const players = seen.flatMap((need) => (need.phase === phase ? need.players : []));
    return { kind: "orders", players: turn.inCampaignOrder(players), ...inPhase(turn, phase) };
  }
  return result ?? { kind: turn.system.hasFreeBattles && turn.battles.length === 0 ? "report" : "close" };
}

export function stepOf({ text, count }: Opened, books: Books | undefined, onlooker: Onlooker): Step {
  const { turn, number } = text;
  if (count === 0) return { kind: "open" };
  if (!turn || text.faults.length > 0) return { kind: "mend" };
  if (books && awaitsWord(books)) return { kind: "judge" };
  const [due] = dueIn(text);
  if (due && !isChance(due)) return { kind: "decide" };
  if (due) return { kind: "roll", ...inPhase(turn, onlooker.sees(due.audience) ? due.phase : undefined) };
  if (books) return stepWhileOpen(books, onlooker);
  return resultIn(turn) ?? { kind: turn.world.ending ? "over" : number < count ? "past" : "open" };
}
