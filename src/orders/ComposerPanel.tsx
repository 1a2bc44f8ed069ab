import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Composer } from "../core/compose/composer.ts";
import type { PlayerId } from "../core/engine/world.ts";
import type { Value } from "../core/language/phrase.ts";
import { boardSeenBy, type Chart } from "./board.ts";
import { Lines } from "./Lines.tsx";
import { says } from "./messages.ts";
import { OpenStep } from "./OpenStep.tsx";
import { useSay } from "./speech.ts";
import { firstOpenAmong, isNoted, isUnanswered, reportedIn, type Step, stepsOf } from "./steps.ts";
import { TargetMap } from "./TargetMap.tsx";

interface Props {
  readonly composer: Composer;
  readonly player: PlayerId;
  /** Without one, or where the campaign has no map, orders are given from lists alone. */
  readonly chart?: Chart | undefined;
  /** The words on the button that leads from the last phase to the children. */
  readonly finish?: Value;
  readonly children?: ComponentChildren;
  onChange(composer: Composer): void;
}

function stampOf(step: Step, composer: Composer): { text: Value; kind: string } {
  if (isUnanswered(step, composer)) return { text: says.toAnswer(), kind: "is-asked" };
  if (isNoted(step, composer)) return { text: says.noted(), kind: "is-good" };
  return step.isWaiting ? { text: says.received(), kind: "is-good" } : { text: says.optional(), kind: "is-optional" };
}

/** A sheet of orders: the phases in the turn's order, of which one at a time is open. It needs a `Speech` around it. */
export function ComposerPanel({
  composer,
  player,
  chart,
  finish = says.done(),
  children,
  onChange,
}: Props): JSX.Element {
  const say = useSay();
  const steps = stepsOf(composer);
  const { turn } = composer;
  const map = useMemo(
    () => (chart && turn.world.land.size > 0 ? { chart, board: boardSeenBy(turn, player, chart) } : undefined),
    [turn, player, chart],
  );
  const [openKey, setOpenKey] = useState(() => firstOpenAmong(steps));
  const open = steps.find(({ key }) => key === openKey);

  const sheet = useRef<HTMLDivElement>(null);
  const [destination, setDestination] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    const found = destination && sheet.current?.querySelector<HTMLElement>(destination.selector);
    found?.focus({ preventScroll: true });
    found?.scrollIntoView();
  }, [destination]);
  function go(step: Step | undefined): void {
    setOpenKey(step?.key);
    setDestination({ selector: step ? ".step.is-open h2 button" : ".finale" });
  }

  function rowOf(step: Step, index: number): JSX.Element {
    const [isOpen, following, stamp] = [step === open, steps[index + 1], stampOf(step, composer)];
    const reported = reportedIn(step, composer);
    return (
      <section key={step.key} class={isOpen ? "step is-open" : "step"}>
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => (isOpen ? setOpenKey(undefined) : go(step))}>
            <span>{say(step.title)}</span> <span class={`stamp ${stamp.kind}`}>{say(stamp.text)}</span>
          </button>
        </h2>
        {isOpen ? (
          <OpenStep
            composer={composer}
            step={step}
            map={map}
            next={following ? says.next() : finish}
            onChange={onChange}
            onNext={() => go(following)}
          />
        ) : (
          <>
            <Lines composer={composer} step={step} />
            {[...reported, ...step.asked.map(({ text }) => text)].map((text) => (
              <p key={say(text)} class="aside">
                {say(text)}
              </p>
            ))}
          </>
        )}
      </section>
    );
  }

  return (
    <div ref={sheet} class={map ? "composer has-map" : "composer"}>
      {steps.length === 0 && <p class="lead">{say(says.nothingAsked())}</p>}
      {steps.map(rowOf)}
      <div class="finale" tabIndex={-1}>
        {children}
      </div>
      {map && !open && (
        <div class="order-map">
          <TargetMap {...map} />
        </div>
      )}
    </div>
  );
}
