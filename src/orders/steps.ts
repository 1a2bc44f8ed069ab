import type { Composer } from "../core/compose/composer.ts";
import type { Asked, PhaseView } from "../core/compose/views.ts";
import type { Value } from "../core/language/phrase.ts";
import type { BattleForm } from "../core/session/accounts.ts";

/** A phase in which the player has something to order, to report or to read. */
export interface Step extends PhaseView {
  readonly asked: readonly Asked[];
  readonly forms: readonly BattleForm[];
  /** Whether a battle that is still to be fought comes in it, or before it. */
  readonly followsBattle: boolean;
}

const NOTHING = { menus: [], budgets: [], lines: [], foreseen: undefined, isWaiting: false };

export const isOwed = ({ isOptional }: BattleForm): boolean => !isOptional;

export function stepsOf({ turn, phases: views, asked: allAsked, forms: allForms }: Composer): Step[] {
  let followsBattle = false;
  return turn.system.phases.flatMap(({ keys, title, season }) => {
    const [key = ""] = keys;
    const view = views.find((one) => one.key === key);
    const asked = allAsked.filter(({ phase }) => key !== "" && phase === key);
    const forms = allForms.filter(({ slot }) => keys.includes(`${slot.path[0]}`));
    followsBattle ||= forms.some(isOwed);
    if (!view && asked.length + forms.length === 0) return [];
    return { key, title, season: season?.(turn.tables), ...NOTHING, ...view, asked, forms, followsBattle };
  });
}

/** The titles of a step's battles that the draft reports. */
export const reportedIn = ({ forms }: Step, { draft }: Composer): Value[] =>
  forms.filter(({ id }) => draft.accounts.some(({ battle }) => battle === id)).map(({ title }) => title);

/** With several things to answer, the player first sees them all. */
export function firstOpenAmong(steps: readonly Step[]): string | undefined {
  const asking = steps.length === 1 ? steps : steps.filter(({ asked }) => asked.length > 0);
  return asking.length === 1 ? asking[0]?.key : undefined;
}
