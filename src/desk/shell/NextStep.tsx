import type { JSX } from "preact";
import type { Value } from "../../core/language/phrase.ts";
import { useSay } from "../../orders/speech.ts";
import { useActions } from "./calls.ts";
import { type Desk, useDesk } from "./context.ts";
import { STEPS, says } from "./messages.ts";
import type { Place, ScreenId } from "./route.ts";

interface Step {
  /** How things stand. */
  readonly state: Value;
  readonly deed: Value;
  readonly screen: ScreenId;
  readonly at?: Place;
  /** Its link also does the deed. */
  readonly opensTurn?: boolean;
}

function stepOf({ overview, faults, breaksRules }: NonNullable<Desk["campaign"]>, screen: string): Step | undefined {
  const errors = faults.filter(({ severity }) => severity === "error");
  if (errors[0]) {
    const { file, line } = errors[0];
    const step = { state: STEPS.errors({ count: errors.length }), deed: STEPS.mend() };
    return breaksRules ? { ...step, screen: "week" } : { ...step, screen: "files", at: { file, line } };
  }
  if (!overview) return undefined;
  const { number, open, awaited } = overview.turn;
  if (overview.isSealed) return { state: STEPS.archived(), deed: STEPS.publish(), screen: "publish" };
  if (overview.isOver) return { state: STEPS.over(), deed: STEPS.archive(), screen: "publish" };
  if (!open) {
    const state = number === 0 ? STEPS.ready() : STEPS.finished({ number });
    if (screen === "stories") return { state, deed: STEPS.publish(), screen: "publish" };
    return { state, deed: STEPS.open({ number: number + 1 }), screen: "week", opensTurn: true };
  }
  const players = [...new Set(awaited.flatMap((need) => need.players))];
  const state = players.length > 0 ? STEPS.awaits({ number, player: players }) : STEPS.isOpen({ number });
  return { state, deed: STEPS.goOn(), screen: "week" };
}

/** The one thing to do next. The screen on which it is done says the rest itself. */
export function NextStep(): JSX.Element | null {
  const { campaign, route, href } = useDesk();
  const say = useSay();
  const { act } = useActions();
  const step = campaign && stepOf(campaign, route.screen);
  if (!step || step.screen === route.screen) return null;
  return (
    <section class="next-step" aria-label={say(says.nextStep())}>
      <p>{say(step.state)}</p>
      <a
        class={route.screen === "home" ? "button primary" : "onward"}
        href={href(step.screen, step.at)}
        onClick={() => step.opensTurn && act("week.open", {})}
      >
        {say(step.deed)}
      </a>
    </section>
  );
}
