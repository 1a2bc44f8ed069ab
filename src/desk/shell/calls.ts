import { useContext, useEffect, useState } from "preact/hooks";
import type { CallName, Input, Output } from "../../node/desk/calls/index.ts";
import type { Circumstances, Consequences, Failure } from "../../node/desk/wire.ts";
import { ask, edition, pending, type Result, send } from "./connection.ts";
import { DeskContext, useDesk } from "./context.ts";
import { Store, useStore } from "./store.ts";

/** Neither an answer nor a failure, until the first comes. */
export interface Asked<T> {
  readonly answer?: T | undefined;
  readonly failure?: Result<T>["failure"];
  /** False while what is shown answers an earlier input, or earlier files. */
  readonly isFresh: boolean;
}

/** Why the last action failed, or what it has to tell. */
export const message = new Store<Failure | { kind: "news"; text: string } | undefined>(undefined);

/** A change to old turns, which awaits the GM's word. */
export const rewriting = new Store<{ consequences: Consequences; decide(isAgreed: boolean): void } | undefined>(
  undefined,
);

/** Tells the GM something that the screen does not show of itself. */
export function tell(text: string): void {
  message.value = { kind: "news", text };
}

/**
 * Asks a question, and again whenever its input or the files change. The last answer stays until the next comes,
 * unless it came from another campaign or held secrets. With no input, nothing is asked.
 */
export function useQuestion<Name extends CallName>(
  name: Name,
  input: Input<Name> | undefined,
  given?: Circumstances,
): Asked<Output<Name>> {
  const inherited = useContext(DeskContext)?.circumstances;
  const circumstances = given ?? inherited ?? {};
  const setting = JSON.stringify([name, circumstances]);
  const key = JSON.stringify([setting, input, useStore(edition)]);
  const [last, setLast] = useState<{ key: string; setting: string; result: Result<Output<Name>> }>();
  useEffect(() => {
    let isWanted = true;
    if (input !== undefined) {
      ask(name, input, circumstances).then((result) => {
        if (isWanted && result.failure?.kind !== "stopped") setLast({ key, setting, result });
      });
    }
    return () => {
      isWanted = false;
    };
  }, [key]);
  const isKept = input !== undefined && (last?.setting === setting || given !== undefined);
  return { ...(isKept && last?.result), isFresh: last?.key === key };
}

async function agreesTo(consequences: Consequences): Promise<boolean> {
  const isAgreed = await new Promise<boolean>((decide) => {
    rewriting.value = { consequences, decide };
  });
  rewriting.value = undefined;
  return isAgreed;
}

interface Actions {
  /** Gives nothing if it failed or was called off. The GM has then been told why. */
  act<Name extends CallName>(name: Name, input: Input<Name>): Promise<{ answer: Output<Name> } | undefined>;
  readonly isBusy: boolean;
}

export function useActions(): Actions {
  const { circumstances } = useDesk();
  return {
    isBusy: useStore(pending) > 0,
    async act(name, input) {
      message.value = undefined;
      let result = await send(name, input, circumstances);
      if (result.failure?.kind === "rewrites") {
        if (!(await agreesTo(result.failure.consequences))) return undefined;
        result = await send(name, input, { ...circumstances, agreed: "yes" });
      }
      if (!result.failure) return result;
      if (result.failure.kind !== "stopped") message.value = result.failure;
      return undefined;
    },
  };
}
