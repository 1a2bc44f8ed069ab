import type { Value } from "../language/phrase.ts";
import { hasSecretOrders } from "../slip/message.ts";
import { type Account, type Contents, isEmptyPlan, type Plan } from "../slip/slip.ts";
import type { Draft } from "./draft.ts";
import { says } from "./messages/compose.ts";
import type { Run } from "./run.ts";
import { givenIn, playedIn, type Seat } from "./seat.ts";
import type { DraftLine, PhaseView } from "./views.ts";
import { answerName, filledText } from "./wording.ts";

/** What a slip holds, and the same in words. */
export interface Sending {
  readonly contents: Contents;
  readonly lines: Value[];
  readonly isSecret: boolean;
}

const sentIn = (view: PhaseView | undefined): DraftLine[] =>
  view?.lines.filter(({ status }) => status !== "lapsed") ?? [];

/** Whether an earlier slip has a plan for this phase, and the site does not show it played yet. */
const isPending = (seat: Seat, { sent }: Draft, phase: string): boolean =>
  sent?.phases[phase] === playedIn(seat, phase);

function plansOf(seat: Seat, draft: Draft, views: readonly PhaseView[]): Plan[] {
  const { system, world } = seat.base.turn;
  const { entries, passesRest } = draft;
  if (!world.players.includes(seat.player)) return [];
  return system.phases.flatMap(({ keys: [phase], offers }, index): Plan[] => {
    if (phase === undefined) return [];
    const view = views.find(({ key }) => key === phase);
    const steps = sentIn(view).map(
      (line) => entries[line.index]?.choices.map(({ offer, answers }) => ({ offer, answers })) ?? [],
    );
    const isOpen = view?.menus.length || view?.foreseen || (passesRest && offers) || isPending(seat, draft, phase);
    // To send nothing for a phase leaves alone the orders that wait in it, and those that they follow from.
    if (steps.length === 0 && (!isOpen || [...seat.waitingIn, ...seat.closed].includes(index))) return [];
    const follows = givenIn(seat, phase) > 0 ? playedIn(seat, phase) : undefined;
    return [{ phase, steps, picks: view?.foreseen?.picks ?? [], passes: passesRest, follows }];
  });
}

/** An account that was sent, and has since been cleared, is withdrawn. */
function accountsOf({ sent }: Draft, { forms, accounts }: Run): Account[] {
  const cleared = forms
    .map(({ form }) => form.id)
    .filter((id) => sent?.battles.includes(id) && !accounts.some(({ battle }) => battle === id));
  return [...accounts, ...cleared.map((battle) => ({ battle, answers: {} }))];
}

function contentsOf(seat: Seat, draft: Draft, run: Run, views: readonly PhaseView[]): Contents {
  const [plans, accounts] = [plansOf(seat, draft, views), accountsOf(draft, run)];
  // A result sent from a borrowed phone, which has no draft, must not withdraw its player's orders.
  const isResultAlone = accounts.length > 0 && plans.every(isEmptyPlan);
  return {
    plans: isResultAlone ? plans.filter(({ phase }) => isPending(seat, draft, phase)) : plans,
    accounts,
    leavesToChance: draft.passesRest,
  };
}

/** The draft once these contents have gone. */
export function sentAs(seat: Seat, draft: Draft, { plans, accounts }: Contents): Draft {
  const phases = plans.filter((plan) => !isEmptyPlan(plan)).map(({ phase }) => [phase, playedIn(seat, phase)]);
  return {
    ...draft,
    entries: draft.entries.map((entry) => ({ ...entry, sentAfter: givenIn(seat, entry.phase) })),
    // A slip that was copied may never have been pasted, so the earlier ones are not forgotten.
    sent: {
      phases: { ...draft.sent?.phases, ...Object.fromEntries(phases) },
      battles: [...new Set([...(draft.sent?.battles ?? []), ...accounts.map(({ battle }) => battle)])],
    },
  };
}

const accountLines = ({ forms, accounts }: Run): Value[] =>
  forms.flatMap(({ form: { id, title, questions } }) => {
    const answers = accounts.find(({ battle }) => battle === id)?.answers;
    const given = questions.map((question) => answers?.[question.id]);
    return answers ? [filledText(title, questions, given)] : [];
  });

function orderLines(view: PhaseView): Value[] {
  const { foreseen } = view;
  const steps = sentIn(view).map(({ choices }) => choices.reduce((first, second) => says.otherwise({ first, second })));
  if (!foreseen?.picks.length) return steps;
  return [
    ...steps,
    says.picked({ label: foreseen.label, picks: foreseen.picks.map((pick) => answerName(foreseen, pick)) }),
  ];
}

/** `run` is the draft played with no outcome of a battle supposed. */
export function sendingOf(seat: Seat, draft: Draft, run: Run, views: readonly PhaseView[]): Sending {
  return {
    contents: contentsOf(seat, draft, run, views),
    lines: [...accountLines(run), ...views.flatMap(orderLines), ...(draft.passesRest ? [says.passesRest()] : [])],
    isSecret: hasSecretOrders(seat.base.turn),
  };
}
