import type { Key } from "../../core/edit/edit.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import type { Objection } from "../../node/desk/week/saving.ts";
import { useSay } from "../../orders/speech.ts";
import { message, useActions } from "../shell/calls.ts";
import { useWeek } from "./context.ts";
import { CHAT, says } from "./messages.ts";

/** What an action that writes into a turn gives: nothing if it failed, and else any objection to it. */
export type Attempt = Promise<{ answer: Objection | undefined } | undefined>;

interface Writing {
  /** For a button with no dialog in which to object. */
  orTell(attempt: Attempt): Promise<void>;
  /** With no value, removes what is there. Whatever that breaks is then shown in its place. */
  put(path: readonly Key[], value?: Plain): Promise<void>;
  /** Tells of the kept orders that the dice have made illegal. `reply` is still to be given to the chat. */
  roll(options: { readonly forAbsent?: boolean; readonly reply?: string }): Promise<void>;
}

export function useWriting(): Writing {
  const { act } = useActions();
  const { week, note } = useWeek();
  const say = useSay();
  async function orTell(attempt: Attempt): Promise<void> {
    const reasons = (await attempt)?.answer?.troubles.map(({ text }) => text);
    if (reasons)
      message.value = { kind: "refused", message: [say(says.objection()), ...reasons].join("\n"), faults: [] };
  }
  return {
    orTell,
    put: (path, value) => orTell(act("week.write", { turn: week.number, path, value, insists: true })),
    async roll({ forAbsent, reply }) {
      const lapsed = (await act("week.roll", { forAbsent }))?.answer.lapsed;
      if (lapsed?.length) note({ title: say(CHAT.lapsed()), lines: lapsed.map(({ text }) => text), reply });
    },
  };
}
