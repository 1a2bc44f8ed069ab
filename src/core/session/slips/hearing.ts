/** From the accounts of one battle to its result. */
import { tagOf } from "../../slip/letters.ts";
import { type Account, GM } from "../../slip/slip.ts";
import { accountEdits, answersForm, type BattleForm, battlesOf, isGiven } from "../accounts.ts";
import type { Draft } from "./draft.ts";
import { accountsIn, type Kept, type Ledger } from "./ledger.ts";

export interface Told {
  readonly slip: Kept;
  readonly account: Account;
}

export interface Hearing {
  /** The accounts that their authors may give. */
  readonly heard: readonly Told[];
  readonly isDisputed: boolean;
  /** All that they say together, unless they disagree or leave the battle undecided. */
  readonly agreed?: { readonly account: Account; readonly next: Draft };
}

type Answers = Account["answers"];

/** These say how a battle ended only together: a win with no grade is not a massacre. */
const OUTCOME = ["winner", "result", "forfeit"].map((key) => tagOf([key]));

const givenIn = ({ answers }: Account): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, answer]) => isGiven(answer)));

const namesOutcome = (answers: Answers): boolean => OUTCOME.some((id) => id in answers);

function disagree(a: Answers, b: Answers): boolean {
  const shared = Object.keys(a).filter((id) => id in b);
  return [...shared, ...(namesOutcome(a) && namesOutcome(b) ? OUTCOME : [])].some((id) => a[id] !== b[id]);
}

/** Whether an account says nothing but what is written. */
export const isWithin = (account: Account, written: Answers): boolean =>
  !disagree(givenIn(account), written) && Object.keys(givenIn(account)).every((id) => id in written);

export function mayTell({ turn }: Draft, { slip, account }: Told): boolean {
  const form = battlesOf(turn, slip.player).find(({ id }) => id === account.battle);
  return form !== undefined && answersForm(form, account);
}

/** The turn with these answers written, if they make sense and decide the battle. */
export function decidedBy(draft: Draft, form: BattleForm, answers: Answers): Hearing["agreed"] {
  const account = { battle: form.id, answers };
  const next = draft.with(accountEdits(form, account));
  const after = next && battlesOf(next.turn, GM).find(({ id }) => id === form.id);
  return next && after && after.battle.outcome !== "awaited" ? { account, next } : undefined;
}

/** The believed account, with what only another's author could know, such as their own losses. */
function believing(draft: Draft, form: BattleForm, believed: Told, all: Answers): Answers {
  const own = battlesOf(draft.turn, believed.slip.player).find(({ id }) => id === form.id);
  const secrets = Object.entries(all).filter(([id]) => !own?.questions.some((question) => question.id === id));
  return { ...Object.fromEntries(secrets), ...givenIn(believed.account) };
}

/** `form` is the GM's, which has every question. */
export function hear(draft: Draft, ledger: Ledger, form: BattleForm): Hearing {
  const heard = accountsIn(ledger, form.id).filter((told) => mayTell(draft, told));
  if (heard.length === 0) return { heard, isDisputed: false };
  const each = heard.map(({ account }) => givenIn(account));
  const all: Answers = Object.assign({}, ...each);
  const believed = heard.find(({ slip }) => slip.player === ledger.verdicts[form.id]);
  if (!believed && each.some((a) => each.some((b) => disagree(a, b)))) return { heard, isDisputed: true };
  const agreed = decidedBy(draft, form, believed ? believing(draft, form, believed, all) : all);
  // A score may contradict a winner, which only the rules can tell.
  return agreed ? { heard, isDisputed: false, agreed } : { heard, isDisputed: heard.length > 1 };
}
