/** From the accounts of one battle to its result. */
import { type Battle, verdictOf } from "../../engine/battles/battles.ts";
import type { Value } from "../../language/phrase.ts";
import { worded } from "../../slip/message.ts";
import { type Account, GM } from "../../slip/slip.ts";
import {
  accountEdits,
  answersForm,
  awaitedBattlesOf,
  type BattleForm,
  battlesOf,
  formNamed,
  isGiven,
} from "../accounts.ts";
import type { Books } from "./books.ts";
import type { TurnDraft } from "./draft.ts";
import { accountsIn, type Kept, type Ledger } from "./ledger.ts";
import { accountWords } from "./words.ts";

interface Told {
  readonly slip: Kept;
  readonly account: Account;
}

interface Hearing {
  /** The accounts that their authors may give. */
  readonly heard: readonly Told[];
  readonly isDisputed: boolean;
  /** All that they say together, unless they disagree or leave the battle undecided. */
  readonly agreed?: Decided;
}

interface Decided {
  readonly account: Account;
  readonly next: TurnDraft;
  readonly battle: Battle;
}

type Answers = Account["answers"];

const givenIn = ({ answers }: Account): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, answer]) => isGiven(answer)));

const disagree = (a: Answers, b: Answers): boolean => Object.keys(a).some((id) => id in b && a[id] !== b[id]);

/** Whether an account says nothing but what is written. */
export const addsNothingTo = (account: Account, written: Answers): boolean =>
  Object.entries(givenIn(account)).every(([id, answer]) => written[id] === answer);

export function mayTell({ turn }: TurnDraft, { slip, account }: Told): boolean {
  const form = formNamed(battlesOf(turn, slip.player), account.battle);
  return form !== undefined && answersForm(form, account);
}

/** The turn with these answers written, if they make sense and decide the battle. */
export function decidedBy(draft: TurnDraft, form: BattleForm, answers: Answers): Decided | undefined {
  const account = { battle: form.id, answers };
  const next = draft.with(accountEdits(form, account));
  const after = next && formNamed(battlesOf(next.turn, GM), form.id);
  return next && after && after.battle.outcome !== "awaited" ? { account, next, battle: after.battle } : undefined;
}

/** One may name a winner and another give a score, so each is also played on its own. */
function areAtOdds(draft: TurnDraft, form: BattleForm, each: readonly Answers[]): boolean {
  if (each.length < 2) return false;
  const battles = each.flatMap((answers) => decidedBy(draft, form, answers)?.battle ?? []);
  // Only one of them may say who attacked.
  const { attackers, defenders } = form.battle;
  const verdicts = new Set(battles.map((one) => worded(draft.turn, verdictOf({ ...one, attackers, defenders }))));
  return verdicts.size > 1 || each.some((a) => each.some((b) => disagree(a, b)));
}

/** The believed account, with what only another's author could know, such as their own losses. */
function believing(draft: TurnDraft, form: BattleForm, believed: Told, all: Answers): Answers {
  const own = battlesOf(draft.turn, believed.slip.player).find(({ id }) => id === form.id);
  const secrets = Object.entries(all).filter(([id]) => !own?.questions.some((question) => question.id === id));
  return { ...Object.fromEntries(secrets), ...givenIn(believed.account) };
}

/** `form` is the GM's, which has every question. */
export function hear(draft: TurnDraft, ledger: Ledger, form: BattleForm): Hearing {
  const heard = accountsIn(ledger, form.ids).filter((told) => mayTell(draft, told));
  if (heard.length === 0) return { heard, isDisputed: false };
  const each = heard.map(({ account }) => givenIn(account));
  const all: Answers = Object.assign({}, ...each);
  const believed = heard.find(({ slip }) => slip.player === ledger.verdicts[form.id]);
  if (!believed && areAtOdds(draft, form, each)) return { heard, isDisputed: true };
  const agreed = decidedBy(draft, form, believed ? believing(draft, form, believed, all) : all);
  return agreed ? { heard, isDisputed: false, agreed } : { heard, isDisputed: heard.length > 1 };
}

export interface Dispute {
  readonly battle: string;
  readonly title: Value;
  /** To believe one, accept its id. */
  readonly accounts: readonly { readonly id: string; readonly player: string; readonly words: string }[];
}

export function disputesIn({ draft, ledger }: Books): Dispute[] {
  return awaitedBattlesOf(draft.turn, GM).flatMap((form) => {
    const { heard, isDisputed } = hear(draft, ledger, form);
    const accounts = heard.map(({ slip: { player }, account }) => ({
      id: `${form.id} ${player}`,
      player,
      words: worded(draft.turn, accountWords(form, account)),
    }));
    return isDisputed ? { battle: form.id, title: form.title, accounts } : [];
  });
}
