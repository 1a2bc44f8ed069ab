import { remembered } from "../core/basics/collections.ts";
import type { Composer } from "../core/compose/composer.ts";
import type { Asked, PhaseView } from "../core/compose/views.ts";
import type { Value } from "../core/language/phrase.ts";
import type { BattleForm } from "../core/session/accounts.ts";

/** A phase in which the player has something to order, to report or to read. */
export interface Step extends Omit<PhaseView, "season"> {
  readonly asked: readonly Asked[];
  readonly forms: readonly BattleForm[];
  /** Whether what it offers depends on how a battle of the player's turns out. */
  readonly hangsOnBattle: boolean;
}

const NOTHING = { menus: [], budgets: [], lines: [], foreseen: undefined, isWaiting: false };

export const isOwed = ({ isOptional }: BattleForm): boolean => !isOptional;

function offeredIn(views: readonly PhaseView[], phase: string): string {
  const actions = views.find(({ key }) => key === phase)?.menus.flatMap((menu) => menu.actions) ?? [];
  return actions.flatMap(({ offers }) => offers.map(({ id }) => id)).join();
}

function stepsIn(composer: Composer): Step[] {
  const { turn, phases: views, asked: allAsked, forms: allForms, suppositions } = composer;
  const futures = [undefined, ...suppositions.map(({ id }) => id)].map((id) => composer.suppose(id).phases);
  return turn.system.phases.flatMap(({ keys, title }) => {
    const [key] = keys;
    if (key === undefined) return [];
    const view = views.find((one) => one.key === key);
    const asked = allAsked.filter(({ phase }) => phase === key);
    const forms = allForms.filter(({ slot }) => keys.includes(`${slot.path[0]}`));
    const hangsOnBattle = new Set(futures.map((future) => offeredIn(future, key))).size > 1;
    if (!view && !hangsOnBattle && asked.length + forms.length === 0) return [];
    return { key, title, ...NOTHING, ...view, asked, forms, hangsOnBattle };
  });
}

/** Worked out once for each state of the draft, since it plays every way that a battle may go. */
export const stepsOf = remembered(stepsIn);

/** The titles of a step's battles that the draft reports. */
export const reportedIn = ({ forms }: Step, composer: Composer): Value[] =>
  forms
    .filter(({ id }) => composer.draft.accounts.some(({ battle }) => battle === id) && !composer.faultInAccountOf(id))
    .map(({ title }) => title);

export const isNoted = (step: Step, composer: Composer): boolean =>
  step.lines.some(({ status }) => status !== "lapsed") ||
  reportedIn(step, composer).length + (step.foreseen?.picks.length ?? 0) > 0;

/** The turn awaits something in it, and the player has said nothing yet. */
export const isUnanswered = (step: Step, composer: Composer): boolean =>
  (step.asked.length > 0 || step.forms.some(isOwed)) && !step.isWaiting && !isNoted(step, composer);

/** With several things to answer, the player first sees them all. */
export function firstOpenAmong(steps: readonly Step[]): string | undefined {
  const asking = steps.length === 1 ? steps : steps.filter(({ asked }) => asked.length > 0);
  return asking.length === 1 ? asking[0]?.key : undefined;
}
