import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Value } from "../../core/language/phrase.ts";
import type { Draught } from "../../node/desk/founding/draught.ts";
import { useSay } from "../../orders/speech.ts";
import { CampaignMap } from "../controls/CampaignMap.tsx";
import { Faults } from "../controls/Faults.tsx";
import { Part, Spread } from "../controls/Spread.tsx";
import { useDesk } from "../shell/context.ts";
import { says, TOOL_NAMES } from "./messages.ts";

export interface ToolProps {
  readonly draught: Draught;
}

interface Props extends ToolProps {
  /** The next thing to do. */
  readonly hint: Value;
  readonly easel: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A tool's own controls, beside the map that it works on. */
export function Bench({ draught, hint, easel, children }: Props): JSX.Element {
  const [{ campaign, route, href }, say] = [useDesk(), useSay()];
  const { faults = [], overview } = campaign ?? {};
  const errors = faults.filter(({ severity }) => severity === "error");
  const left = (
    <>
      <p class="map-step" aria-live="polite">
        {say(hint)}
      </p>
      {children}
      {errors.length > 0 && (
        <Part title={say(says.toMend())}>
          {route.at.tool !== "positions" && errors.some(({ file }) => /campaign\.ya?ml$/i.test(file)) && (
            <a class="onward" href={href("map", { tool: "positions" })}>
              {say(TOOL_NAMES.positions())}
            </a>
          )}
          <Faults faults={errors} />
        </Part>
      )}
      {Boolean(overview?.turn.number) && <p class="aside">{say(says.begun())}</p>}
    </>
  );
  const right = draught.kind === "places" && (
    <Part title={say(says.asSeen())}>
      <CampaignMap />
    </Part>
  );
  return (
    <Spread left={left} right={right}>
      {easel}
    </Spread>
  );
}

/** A lesser thing to do. */
export const Plainly = ({ text, onClick }: { readonly text: Value; onClick(): void }): JSX.Element => (
  <button type="button" class="plain" onClick={onClick}>
    {useSay()(text)}
  </button>
);

interface StepProps {
  readonly deed: Value;
  readonly isReady?: boolean;
  /** The keyboard goes to its first box as it appears. */
  readonly takesFocus?: boolean;
  readonly children?: ComponentChildren;
  onSubmit(): void;
}

/** Some controls and their main button, which Enter presses too. */
export function Step({ deed, isReady = true, takesFocus, children, onSubmit }: StepProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (takesFocus) form.current?.querySelector("input")?.focus();
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      {children}
      <button type="submit" class="button primary" disabled={!isReady}>
        {useSay()(deed)}
      </button>
    </form>
  );
}
