import type { ComponentChildren, JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";

/** A screen that changes a campaign, which an archived one does not have. */
export function Amendable(props: { readonly class: string; readonly children: ComponentChildren }): JSX.Element {
  const say = useSay();
  return useDesk().campaign?.overview?.isSealed ? <p class="preamble">{say(says.archived())}</p> : <div {...props} />;
}
