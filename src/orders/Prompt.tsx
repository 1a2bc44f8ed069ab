import type { JSX } from "preact";
import { Blanks } from "./Blanks.tsx";
import { Drawer } from "./Drawer.tsx";
import { says } from "./messages.ts";
import { OfferRow } from "./Offers.tsx";
import type { Ordering } from "./ordering.ts";
import { useSay } from "./speech.ts";

/** Asks what a tap left unsaid: which of its meanings, or what goes in the blanks. */
export function Prompt({ ordering }: { readonly ordering: Ordering }): JSX.Element | null {
  const { doubt, filling, choose, give, focus, dismiss } = ordering;
  const say = useSay();
  if (filling) {
    return (
      <Drawer key="blanks" title={say(filling.text)} onClose={dismiss}>
        <Blanks offer={filling} onGive={(answers) => give(filling, answers)} />
      </Drawer>
    );
  }
  if (!doubt) return null;
  return (
    <Drawer key="meanings" title={say(says.place({ hex: doubt.at }))} onClose={dismiss}>
      <div class="offers">
        {doubt.offers.map((offer) => (
          <OfferRow key={offer.id} offer={offer} isNamed onChoose={choose} />
        ))}
        {doubt.pieces.map(({ id, name }) => (
          <button key={id} type="button" class="offer" onClick={() => focus({ piece: id })}>
            {say(says.orderPiece({ name }))}
          </button>
        ))}
      </div>
    </Drawer>
  );
}
