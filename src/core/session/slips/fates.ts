/** What has become of each part of a slip, once the turn is settled. */
import type { Value } from "../../language/phrase.ts";
import { worded } from "../../slip/message.ts";
import { type Account, GM, isWithdrawal, type Plan } from "../../slip/slip.ts";
import { awaitedBattlesOf, battlesOf, formNamed } from "../accounts.ts";
import { says } from "../messages/slips.ts";
import type { Books } from "./books.ts";
import { awaitsOwnDie, isByHand, isDue, owedBy } from "./due.ts";
import { addsNothingTo, decidedBy, hear, mayTell } from "./hearing.ts";
import { accountsIn, isFrom, isSeenBy, type Kept, planIn } from "./ledger.ts";
import { obstacleTo } from "./obstacle.ts";
import { stepsLeft } from "./settle.ts";
import { accountWords } from "./words.ts";

type Fate = "written" | "kept" | "lapsed" | "replaced" | "disputed";

/** A step, a standing order or an account. */
export interface SlipPart {
  readonly words: string;
  readonly fate: Fate;
  /** Why it lapsed. */
  readonly reason?: Value;
}

/** To name the rule that refuses a step, the turn is played twice more, and a plan may have hundreds. */
const MOST_EXPLAINED = 3;

function planParts({ draft, ledger }: Books, slip: Kept, plan: Plan, explains = false): SlipPart[] {
  const { turn } = draft;
  const [{ player }, index] = [slip, draft.phaseOf(plan.phase)];
  const title = turn.system.phases[index]?.title ?? plan.phase;
  const inPhase = (what: Value): string => worded(turn, says.inPhase({ phase: title, what }));
  const own = ledger.entries.filter((entry) => entry.player === player && entry.phase === plan.phase);
  const isReplaced = planIn(ledger, player, plan.phase)?.slip !== slip;
  const awaitsResult = owedBy(turn, player, index).some(({ kind }) => kind === "result");
  const isAhead = !isDue(turn, player, index) || awaitsOwnDie(turn, player, index) || awaitsResult;
  const standing = own
    .filter((entry) => entry.moment < slip.moment && !isSeenBy(ledger, entry, slip, plan))
    .map(({ words }) => words);
  const reason = standing.length > 0 ? says.earlierStands({ orders: standing }) : says.notLegal();
  const left = stepsLeft(ledger, slip, plan);
  const steps = (slip.words[slip.plans.indexOf(plan)] ?? []).map((said, step): SlipPart => {
    const written = own.find((entry) => isFrom(entry, slip) && entry.step === step);
    const words = inPhase(written?.words ?? said);
    if (isReplaced && !written) return { words, fate: "replaced" };
    if (!left.includes(step)) return { words, fate: "written" };
    if (isByHand({ draft, ledger }, player, plan)) return { words, fate: "lapsed", reason: says.byHand() };
    if (isAhead) return { words, fate: "kept" };
    const isExplained = explains && standing.length === 0 && left.indexOf(step) < MOST_EXPLAINED;
    const obstacle = isExplained ? obstacleTo(draft, player, plan.phase, plan.steps[step] ?? []) : undefined;
    return { words, fate: "lapsed", reason: obstacle ?? reason };
  });
  const others = own.filter((entry) => isFrom(entry, slip) && entry.step === undefined);
  const withdrawsInVain = !isReplaced && standing.length > plan.steps.length - left.length && left.length === 0;
  return [
    ...steps,
    ...others.map(({ words }): SlipPart => ({ words: inPhase(words), fate: "written" })),
    ...(withdrawsInVain ? [{ words: inPhase(says.withdrawal()), fate: "lapsed", reason } as const] : []),
    ...(plan.picks.length > 0 && !isReplaced
      ? [{ words: inPhase(says.picks({ picks: plan.picks })), fate: "kept" } as const]
      : []),
  ];
}

function accountPart({ draft, ledger }: Books, slip: Kept, account: Account): SlipPart {
  const { turn } = draft;
  const form = formNamed(battlesOf(turn, GM), account.battle);
  if (!form) return { words: worded(turn, says.battleToCome()), fate: "kept" };
  const words = worded(turn, isWithdrawal(account) ? says.untold({ battle: form.title }) : accountWords(form, account));
  const lapsed = (reason: Value): SlipPart => ({ words, fate: "lapsed", reason });
  const told = accountsIn(ledger, form.ids).find((one) => one.slip.player === slip.player);
  const entry = ledger.entries.find(({ subject }) => form.ids.includes(subject));
  if (!told && isWithdrawal(account))
    return entry && accountsIn(ledger, form.ids).length === 0
      ? lapsed(says.resultStands())
      : { words, fate: "written" };
  if (told?.slip !== slip) return { words, fate: "replaced" };
  if (entry && addsNothingTo(account, entry.answers as Account["answers"])) return { words, fate: "written" };
  if (entry || form.battle.outcome !== "awaited") return lapsed(says.resultStands());
  if (!mayTell(draft, { slip, account })) return lapsed(says.notTheirsToTell());
  if (!decidedBy(draft, form, account.answers)) return lapsed(says.undecided());
  return { words, fate: hear(draft, ledger, form).isDisputed ? "disputed" : "kept" };
}

/** Where they are to be read, a part that lapsed names the rule that refused it. */
export function fatesOf(books: Books, slip: Kept, { explains = false } = {}): SlipPart[] {
  const { draft, ledger } = books;
  const isPassing = slip.plans.some(({ passes, phase }) => passes && planIn(ledger, slip.player, phase)?.slip === slip);
  const standing = [
    ...(isPassing ? [says.passesRest()] : []),
    ...(isPassing && slip.leavesToChance ? [says.leavesToChance()] : []),
  ];
  return [
    ...slip.plans.flatMap((plan) => planParts(books, slip, plan, explains)),
    ...slip.accounts.map((account) => accountPart(books, slip, account)),
    ...standing.map((what): SlipPart => ({ words: worded(draft.turn, what), fate: "kept" })),
  ];
}

/** Whether an order or an account of a slip's is still to be written. */
export function isStillWaiting(books: Books, slip: Kept): boolean {
  const steps = slip.plans.flatMap((plan) => planParts(books, slip, plan).slice(0, plan.steps.length));
  const forms = awaitedBattlesOf(books.draft.turn, GM).flatMap(({ ids }) => ids);
  const accounts = slip.accounts.filter(({ battle }) => forms.includes(battle));
  const parts = [...steps, ...accounts.map((account) => accountPart(books, slip, account))];
  return parts.some(({ fate }) => fate === "kept" || fate === "disputed");
}
