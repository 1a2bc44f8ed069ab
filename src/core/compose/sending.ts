import type { Value } from "../language/phrase.ts";
import { hasSecretOrders } from "../slip/message.ts";
import type { Contents, Plan } from "../slip/slip.ts";
import type { Draft } from "./draft.ts";
import { says } from "./messages/compose.ts";
import type { Run } from "./run.ts";
import { givenIn, type Seat } from "./seat.ts";
import type { Line, PhaseView } from "./views.ts";
import { filledText, nameOf } from "./wording.ts";

/** What a slip holds, and the same in words. */
export interface Sending {
  readonly contents: Contents;
  readonly lines: Value[];
  readonly isSecret: boolean;
}

const sentIn = (view: PhaseView | undefined): Line[] => view?.lines.filter(({ status }) => status !== "lapsed") ?? [];

function plansOf(seat: Seat, { entries, passesRest }: Draft, views: readonly PhaseView[]): Plan[] {
  const { system, world } = seat.base.turn;
  if (!world.players.includes(seat.player)) return [];
  return system.phases.flatMap(({ keys: [phase], offers }, index): Plan[] => {
    const view = views.find(({ key }) => key === phase);
    const steps = sentIn(view).map(
      (line) => entries[line.index]?.choices.map(({ offer, answers }) => ({ offer, answers })) ?? [],
    );
    // To send nothing for a phase leaves alone the orders that wait in it, and those that they follow from.
    const isLeftAlone = steps.length === 0 && [...seat.waitingIn, ...seat.closed].includes(index);
    if (phase === undefined || isLeftAlone || !(view || (passesRest && offers))) return [];
    return [{ phase, steps, picks: view?.foreseen?.picks ?? [], passes: passesRest, adds: givenIn(seat, phase) > 0 }];
  });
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
    says.picked({ label: foreseen.label, picks: foreseen.picks.map((pick) => nameOf(foreseen, pick)) }),
  ];
}

/** `run` is the draft played with no outcome of a battle supposed. */
export function sendingOf(seat: Seat, draft: Draft, run: Run, views: readonly PhaseView[]): Sending {
  return {
    contents: { plans: plansOf(seat, draft, views), accounts: run.accounts, leavesToChance: draft.passesRest },
    lines: [...accountLines(run), ...views.flatMap(orderLines), ...(draft.passesRest ? [says.passesRest()] : [])],
    isSecret: hasSecretOrders(seat.base.turn),
  };
}
