/** Writes into a turn all that kept slips allow, in the order in which the rules play it. */
import type { Edit } from "../../edit/edit.ts";
import { everyoneIn } from "../../engine/battles/battles.ts";
import type { Game } from "../../engine/context.ts";
import type { Phase } from "../../engine/system.ts";
import { identityOf } from "../../slip/identity.ts";
import { worded } from "../../slip/message.ts";
import { type Choice, GM, type Plan } from "../../slip/slip.ts";
import { accountEdits, awaitedBattlesOf, type BattleForm, formNamed } from "../accounts.ts";
import { says } from "../messages/slips.ts";
import { offersIn } from "../offers.ts";
import type { Random } from "../roll.ts";
import type { Books } from "./books.ts";
import { alternativesOf, deciding, editOf, firstLegal, passesAmong, type TakenOffer } from "./choices.ts";
import { differenceOf } from "./differences.ts";
import type { TurnDraft } from "./draft.ts";
import { awaitsOwnDie, hasCome, isByHand, isChoice, isDue, isTooLate, owedBy } from "./due.ts";
import { hear } from "./hearing.ts";
import { isFrom, isSeenBy, type Kept, type Ledger, type LedgerEntry, planIn } from "./ledger.ts";
import { accountWords, takenWords } from "./words.ts";

type Writing = Omit<LedgerEntry, "difference" | "time" | "dice"> & {
  readonly edits: readonly Edit[];
  readonly next: TurnDraft;
  readonly isByLot?: boolean;
};

/** Far more than a turn holds: it only stops a pass that settles nothing. */
const MOST_WRITINGS = 5000;

const isSameChoice = ({ subject, answers }: LedgerEntry, choice: Choice): boolean =>
  subject === choice.offer && JSON.stringify(answers) === JSON.stringify(choice.answers);

/** The steps of a plan that are not in the turn. One that an earlier slip has written for good is not written again. */
export function stepsLeft(ledger: Ledger, slip: Kept, plan: Plan): number[] {
  const own = ledger.entries.filter(({ player, phase }) => player === slip.player && phase === plan.phase);
  const earlier = new Set(own.filter((entry) => !isFrom(entry, slip) && !isSeenBy(ledger, entry, slip, plan)));
  return [...plan.steps.entries()].flatMap(([index, step]) => {
    if (own.some((entry) => isFrom(entry, slip) && entry.step === index)) return [];
    const same = [...earlier].find((entry) => step.some((choice) => isSameChoice(entry, choice)));
    return same && earlier.delete(same) ? [] : [index];
  });
}

function nextOrder({ draft, ledger }: Books, player: string, phase: Phase<Game>, random?: Random): Writing | undefined {
  const { turn } = draft;
  const index = turn.system.phases.indexOf(phase);
  const latest = planIn(ledger, player, phase.keys[0] ?? "");
  if (!latest || !isDue(turn, player, index)) return undefined;
  const { slip, plan } = latest;
  const isBarred = isByHand({ draft, ledger }, player, plan) || isTooLate({ draft, ledger }, slip, plan);
  const left = isBarred ? [] : stepsLeft(ledger, slip, plan);
  const owed = owedBy(turn, player, index).filter(isChoice);
  if (left.length + owed.length === 0) return undefined;
  const isUnderWay = ledger.entries.some((entry) => isFrom(entry, slip) && entry.phase === plan.phase);
  const offers = offersIn(turn, player, phase, isUnderWay);

  function writing(
    alternatives: readonly TakenOffer[],
    more: Pick<Writing, "step" | "isByLot"> = {},
  ): Writing | undefined {
    const { taken, next } = firstLegal(draft, alternatives) ?? {};
    if (!taken || !next) return undefined;
    const words = worded(turn, more.isByLot ? says.byLot({ what: takenWords(taken) }) : takenWords(taken));
    const { offer, answers } = taken;
    const source = { player, moment: slip.moment, phase: plan.phase };
    return { ...source, ...more, subject: identityOf(offer), answers, words, edits: [editOf(taken)], next };
  }

  const mustWait = awaitsOwnDie(turn, player, index);
  for (const step of mustWait ? left.slice(0, 1) : left) {
    const written = writing(alternativesOf(plan.steps[step] ?? [], offers), { step });
    if (written) return written;
  }
  for (const need of mustWait ? [] : owed) {
    if (need.kind !== "decision") continue;
    const { candidates } = need;
    const picked = writing(
      plan.picks.flatMap((pick) => (candidates.includes(pick) ? deciding(need, pick, offers) : [])),
    );
    const lot =
      !picked && slip.leavesToChance && random && candidates.length > 0 && candidates[random(candidates.length) - 1];
    const written = lot ? writing(deciding(need, lot, offers), { isByLot: true }) : picked;
    if (written) return written;
  }
  return plan.passes && !mustWait && owed.some(({ kind }) => kind === "orders")
    ? writing(passesAmong(offers))
    : undefined;
}

/** Whether a kept order will bring this free battle into the turn. Written before that, it would be there twice. */
function isToBeDeclared({ draft, ledger }: Books, { id, battle }: BattleForm, phase: Phase<Game>): boolean {
  return everyoneIn(battle).some((player) => {
    const latest = planIn(ledger, player, phase.keys[0] ?? "");
    return (latest ? stepsLeft(ledger, latest.slip, latest.plan) : []).some((step) => {
      const alternatives = alternativesOf(latest?.plan.steps[step] ?? [], offersIn(draft.turn, player, phase));
      const next = firstLegal(draft, alternatives)?.next;
      return next !== undefined && formNamed(awaitedBattlesOf(next.turn, GM), id)?.isOptional === false;
    });
  });
}

function nextResult({ draft, ledger }: Books, phase: Phase<Game>): Writing | undefined {
  const { turn } = draft;
  const index = turn.system.phases.indexOf(phase);
  for (const form of awaitedBattlesOf(turn, GM)) {
    if (draft.phaseOf(form.slot.path[0]) !== index) continue;
    // A fixture may yet change with what comes before it, and a late battle must not close the phases that do.
    const isSet = form.battle.keys || (form.isOptional && !form.battle.resumes);
    if (!isSet && !hasCome(turn, index, everyoneIn(form.battle))) continue;
    // Had the GM taken it out of the file, it would not be for a slip to put it back.
    if (ledger.entries.some(({ subject }) => form.ids.includes(subject))) continue;
    const { heard, agreed } = hear(draft, ledger, form);
    if (!agreed || (form.isOptional && isToBeDeclared({ draft, ledger }, form, phase))) continue;
    const { account, next } = agreed;
    const source = {
      player: GM,
      moment: Math.max(...heard.map(({ slip }) => slip.moment)),
      phase: phase.keys[0] ?? "",
    };
    const words = worded(turn, accountWords(form, account));
    return { ...source, subject: form.id, answers: account.answers, words, edits: accountEdits(form, account), next };
  }
  return undefined;
}

/** What is chosen before a battle comes before its result, which would close it. */
function nextWriting(books: Books, random?: Random): Writing | undefined {
  const { system, world } = books.draft.turn;
  for (const phase of system.phases) {
    for (const player of world.order) {
      const order = nextOrder(books, player, phase, random);
      if (order) return order;
    }
    const result = nextResult(books, phase);
    if (result) return result;
  }
  return undefined;
}

/** Only with `random` is anything drawn by lot. */
export function settle(start: Books, random?: Random): Books {
  let books = start;
  for (let count = 0; count < MOST_WRITINGS; count++) {
    const writing = nextWriting(books, random);
    if (!writing) break;
    const { draft, ledger } = books;
    const { edits, next, isByLot, ...entry } = writing;
    const depth = Math.max(...edits.map(({ op, path }) => path.length + Number(op === "append")));
    const difference = differenceOf(draft.keys, next.keys, depth);
    const dice = isByLot ? "" : next.diceFrom(next.phaseOf(entry.phase));
    const written = { ...entry, difference, dice, time: ledger.time };
    books = { draft: next, ledger: { ...ledger, entries: [...ledger.entries, written] } };
  }
  return books;
}
