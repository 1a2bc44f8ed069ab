import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action, Menu } from "../core/compose/menu.ts";
import type { NamedOffer } from "../core/compose/position.ts";
import type { Offer } from "../core/engine/orders/offers.ts";
import { percentOf } from "../core/language/formats.ts";
import { actionKey } from "./aim.ts";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Choosing {
  onChoose(offer: NamedOffer): void;
}

export function Price({ offer: { cost, odds } }: { readonly offer: Offer }): JSX.Element {
  const say = useSay();
  return (
    <span class="price">
      {cost !== undefined && <b>{say(cost)}</b>}{" "}
      {odds !== undefined && <small>{say(says.odds({ percent: percentOf(odds) }))}</small>}
    </span>
  );
}

/** `isNamed` puts its action first, where no heading has. */
export function OfferRow(props: Choosing & { readonly offer: NamedOffer; readonly isNamed?: boolean }): JSX.Element {
  const { offer, isNamed = false, onChoose } = props;
  const say = useSay();
  const [action, text] = [say(offer.action), say(offer.text)];
  const opensWithAction = text.startsWith(action);
  return (
    <button type="button" class="offer" onClick={() => onChoose(offer)}>
      <span>
        {isNamed && <b>{action}</b>}
        {!isNamed ? text : opensWithAction ? text.slice(action.length) : <small> {text}</small>}
        {offer.effect && <small> {say(offer.effect)}</small>}
      </span>{" "}
      <Price offer={offer} />
    </button>
  );
}

/** An action may have hundreds of targets, which are listed only once it is unfolded. */
function Targets(props: Choosing & { readonly action: Action; readonly startsOpen: boolean }): JSX.Element {
  const { action, offers } = props.action;
  const say = useSay();
  const [isOpen, setOpen] = useState(props.startsOpen);
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {say(action)} <small>{say(says.choices({ count: offers.length }))}</small>
      </summary>
      {isOpen && offers.map((offer) => <OfferRow key={offer.id} offer={offer} onChoose={props.onChoose} />)}
    </details>
  );
}

/** All that the map offers and all that it cannot, in words. */
export function Offers(props: Choosing & { readonly menus: readonly Menu[]; readonly hasMap: boolean }): JSX.Element {
  const { menus, hasMap, onChoose } = props;
  const say = useSay();
  const namesItsPiece = ({ piece, actions }: Menu): boolean =>
    actions.every(({ action }) => say(action).startsWith(say(piece?.name ?? "")));
  const rowsOf = ({ actions }: Menu): JSX.Element[] =>
    actions.map((action) => {
      const [first, second] = action.offers;
      const isOnMap = hasMap && action.offers.some(({ at }) => at !== undefined);
      const startsOpen = !isOnMap && actions.filter(({ offers }) => offers.length > 1).length === 1;
      return first && !second ? (
        <OfferRow key={first.id} offer={first} isNamed onChoose={onChoose} />
      ) : (
        <Targets key={actionKey(action)} action={action} startsOpen={startsOpen} onChoose={onChoose} />
      );
    });
  return (
    <>
      {menus.map((menu) => (
        <div key={menu.piece?.id ?? ""} class="offers">
          {menu.piece && !namesItsPiece(menu) && <h3 class="kicker">{say(menu.piece.name)}</h3>}
          {rowsOf(menu)}
        </div>
      ))}
    </>
  );
}
