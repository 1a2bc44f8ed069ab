import type { ComponentChildren, JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { type Asked, useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Faults } from "./Faults.tsx";
import { says } from "./messages.ts";
import { Notice } from "./Notice.tsx";

/** Stands where secrets were left out, and offers to show them. */
export function Veil(): JSX.Element {
  const { campaign, peek } = useDesk();
  const { act } = useActions();
  const say = useSay();
  return (
    <Notice>
      <p>{say(says.mayBeSecret())}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={peek}>
          {say(says.show())}
        </button>
        {campaign?.role === undefined && (
          <button type="button" class="button" onClick={() => act("shell.chooseRole", { role: "referee" })}>
            {say(says.alwaysShow())}
          </button>
        )}
      </div>
    </Notice>
  );
}

export function Failed({ failure }: Pick<Asked<unknown>, "failure">): JSX.Element | null {
  if (failure?.kind === "secret") return <Veil />;
  if (failure?.kind !== "refused") return null;
  return (
    <Notice kind="error">
      <p>{failure.message}</p>
      {failure.faults.length > 0 && <Faults faults={failure.faults} />}
    </Notice>
  );
}

interface Props<T> {
  readonly to: Asked<T>;
  children(answer: T): ComponentChildren;
}

/** Shows a question's answer once it has come, or else why there is none. */
export const Answer = <T,>({ to: { answer, failure }, children }: Props<T>): JSX.Element => (
  <>{answer === undefined ? <Failed failure={failure} /> : children(answer)}</>
);
