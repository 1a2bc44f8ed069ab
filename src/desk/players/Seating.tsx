import type { JSX } from "preact";
import type { Value } from "../../core/language/phrase.ts";
import { useSay } from "../../orders/speech.ts";
import { useActions } from "../shell/calls.ts";
import { says } from "./messages.ts";

interface Props {
  readonly player: { readonly id: string; readonly name: string };
  /** From 0. */
  readonly rank: number;
  readonly count: number;
}

/** Until the campaign has begun, a founder can change seats, or give theirs up. */
export function Seating({ player: { id: player, name }, rank, count }: Props): JSX.Element {
  const [say, { act }] = [useSay(), useActions()];
  const move = (text: Value, to: number): JSX.Element => (
    <button
      type="button"
      class="tool"
      disabled={to < 0 || to >= count}
      onClick={() => act("players.move", { player, to })}
    >
      {say(text)}
    </button>
  );
  return (
    <div class="buttons">
      {move(says.earlier(), rank - 1)}
      {move(says.later(), rank + 1)}
      <button type="button" class="plain" onClick={() => act("players.remove", { player })}>
        {say(says.remove({ name }))}
      </button>
    </div>
  );
}
