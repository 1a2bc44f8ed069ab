import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { isStopped } from "./connection.ts";
import { says } from "./messages.ts";
import { useStore } from "./store.ts";

/** It cannot be closed, so that nothing is typed which no desk could keep. */
export function Stopped(): JSX.Element | null {
  const say = useSay();
  if (!useStore(isStopped)) return null;
  return (
    <Dialog title={say(says.stopped())}>
      <p>{say(says.startAgain())}</p>
    </Dialog>
  );
}
