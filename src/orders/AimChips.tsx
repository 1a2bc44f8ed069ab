import type { JSX } from "preact";
import { actionKey } from "./aim.ts";
import { type Chip, Chips } from "./Chips.tsx";
import { says } from "./messages.ts";
import type { Ordering } from "./ordering.ts";

/** Singles out a piece or an action, as a tap on the map would. A second press lets it go. */
export function AimChips({ ordering: { aim, focus } }: { readonly ordering: Ordering }): JSX.Element | null {
  const pieces = aim.pieces.map(({ id, name }): Chip => {
    const isPressed = id === aim.piece?.id;
    return { key: id, text: name, isPressed, press: () => focus(isPressed ? {} : { piece: id }) };
  });
  const actions = aim.actions.map((action): Chip => {
    const [key, isPressed] = [actionKey(action), action === aim.action];
    return { key, text: action.action, isPressed, press: () => focus(isPressed ? {} : { action: key }) };
  });
  if (!aim.hasChoice) return null;
  return (
    <>
      {pieces.length > 0 && <Chips label={says.pieces()} kind="is-piece" chips={pieces} />}
      {actions.length > 0 && <Chips label={says.actions()} chips={actions} />}
    </>
  );
}
