import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Faults } from "../controls/Faults.tsx";
import { Notice } from "../controls/Notice.tsx";
import { rewriting } from "./calls.ts";
import { says } from "./messages.ts";
import { useStore } from "./store.ts";

/** What a change would do to the finished turns, shown before anything is written. */
export function Rewriting(): JSX.Element | null {
  const asked = useStore(rewriting);
  const say = useSay();
  if (!asked) return null;
  const { turns, errors } = asked.consequences;
  const actions = (
    <>
      <button type="button" class="button" onClick={() => asked.decide(false)}>
        {say(says.leaveIt())}
      </button>
      <button type="button" class="button primary" onClick={() => asked.decide(true)}>
        {say(says.rewrite())}
      </button>
    </>
  );
  return (
    <Dialog title={say(says.rewrites())} actions={actions} onClose={() => asked.decide(false)}>
      {errors.length > 0 && (
        <Notice kind="error">
          <p>{say(says.wouldBreak())}</p>
          <Faults faults={errors} isPlain />
        </Notice>
      )}
      {turns.map(({ number, removed, added }) => (
        <section key={number} class="revision">
          <h3>{say(number === 0 ? says.setup() : says.turn({ number }))}</h3>
          {removed.map((line) => (
            <del key={line}>{line}</del>
          ))}
          {added.map((line) => (
            <ins key={line}>{line}</ins>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
