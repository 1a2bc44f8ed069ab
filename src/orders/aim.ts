import { groupedBy } from "../core/basics/collections.ts";
import type { Action, Menu } from "../core/compose/menu.ts";
import type { NamedOffer } from "../core/compose/position.ts";
import type { Offer } from "../core/engine/orders/offers.ts";
import { percentOf } from "../core/language/formats.ts";
import type { Value } from "../core/language/phrase.ts";
import type { PlaceId } from "../core/map/topology.ts";
import type { Light } from "./Lights.tsx";
import { says } from "./messages.ts";
import type { Say } from "./speech.ts";

export type Piece = NonNullable<Offer["piece"]>;

/** What the player has singled out: a piece by its id, or one of their own actions by its `actionKey`. */
export interface Focus {
  readonly piece?: string;
  readonly action?: string;
}

/** What a tap on a place may mean. */
export interface Meanings {
  readonly at: PlaceId;
  readonly offers: readonly NamedOffer[];
  readonly pieces: readonly Piece[];
}

/** So few offers are all listed, without asking first whom they are for. */
const FEW = 8;

/** Such as passing. */
const BESIDE_THE_MAP = 3;

/** More targets than these cannot all be shown large enough to tap. */
export const CROWD = 30;

export const actionKey = ({ action }: Action): string => JSON.stringify(action);
const offersOf = (actions: readonly Action[]): NamedOffer[] => actions.flatMap(({ offers }) => offers);
const isAimed = ({ offers }: Action): boolean => offers.some(({ at }) => at !== undefined);

/** The figure in a cost: 5, of "5 points". */
function figureIn(cost: Value | undefined): number | undefined {
  const values = typeof cost === "object" && "values" in cost ? Object.values(cost.values) : [cost];
  return values.find((value) => typeof value === "number");
}

/** What all the offers at one place have in common, or an ellipsis where they differ. */
function badgeOf(values: readonly (Value | undefined)[], say: Say): string | undefined {
  const [text, other] = new Set(values.map((value) => (value === undefined ? "" : say(value))));
  return other === undefined ? text : "…";
}

const oddsOf = ({ odds }: Offer): Value | undefined =>
  odds === undefined ? undefined : says.percent({ percent: percentOf(odds) });

/** Among a crowd of targets, a cost that they all share is said once, under the map. */
function sharedCostOf(targets: readonly Offer[]): Value | undefined {
  const costs = new Set(targets.map(({ cost }) => JSON.stringify(cost)));
  return targets.length > CROWD && costs.size === 1 ? targets[0]?.cost : undefined;
}

/** A phase's menus, narrowed by what the player has singled out: what to light, what to list, and what a tap means. */
export class Aim {
  readonly pieces: readonly Piece[];
  /** The player's own actions that have targets on the map. */
  readonly actions: readonly Action[];
  readonly piece: Piece | undefined;
  readonly action: Action | undefined;
  readonly #menus: readonly Menu[];

  constructor(menus: readonly Menu[], focus: Focus) {
    this.#menus = menus;
    this.pieces = menus.flatMap(({ piece }) => piece ?? []);
    this.actions = this.#actionsOf(undefined).filter(isAimed);
    const isAlone = this.pieces.length === 1 && this.actions.length === 0;
    this.piece = this.pieces.find(({ id }) => isAlone || id === focus.piece);
    this.action = this.actions.find((action) => actionKey(action) === focus.action);
  }

  /** Names what is singled out. */
  get subject(): string | undefined {
    return this.piece?.id ?? (this.action && actionKey(this.action));
  }

  get usesMap(): boolean {
    return this.#menus.some(({ actions }) => actions.some(isAimed));
  }

  /** Whether the map comes before the lists, which it does not for a list of which a few items have a place. */
  get leadsWithMap(): boolean {
    const others = this.#actionsOf(undefined).length - this.actions.length;
    return this.usesMap && others <= this.actions.length + this.pieces.length + BESIDE_THE_MAP;
  }

  /** Whether singling something out would help. */
  get hasChoice(): boolean {
    const isLong = this.pieces.length > 0 && !this.#areFew;
    return this.pieces.length + this.actions.length > 1 && (this.leadsWithMap || isLong || this.piece !== undefined);
  }

  get listed(): Menu[] {
    if (this.action) return [{ piece: undefined, actions: [this.action] }];
    const ofPieces = this.#menus.filter(({ piece }) => piece && (this.piece ? piece === this.piece : this.#areFew));
    return [...ofPieces, ...this.#menus.filter(({ piece }) => !piece)];
  }

  get hint(): Value | undefined {
    const { piece } = this;
    const targets = this.#targets;
    if (piece) return (targets.length > 0 ? says.ordering : says.orderingBelow)({ name: piece.name });
    const cost = sharedCostOf(targets);
    if (cost !== undefined) return says.tapFor({ cost });
    if (targets.some((offer) => figureIn(offer.cost) !== undefined)) return says.tapPriced();
    if (targets.length > 0) return says.tapTarget();
    return this.usesMap ? says.tapPiece() : undefined;
  }

  lights(say: Say): Light[] {
    const all = this.#targets;
    const showsCost = sharedCostOf(all) === undefined;
    const bestOdds = Math.max(...all.map(({ odds = 1 }) => odds));
    const targets = Array.from(
      groupedBy(all, ({ at }) => at),
      ([at, offers]): Light => {
        const badge = showsCost
          ? badgeOf(
              offers.map(({ cost }) => figureIn(cost)),
              say,
            )
          : undefined;
        const isRemote = all.length > CROWD && offers.every(({ odds = 1 }) => odds < bestOdds);
        return { at, kind: "target", badge, odds: badgeOf(offers.map(oddsOf), say), isRemote };
      },
    );
    const ringed = this.piece ? [this.piece] : this.action || !this.usesMap ? [] : this.pieces;
    const places = new Set(ringed.flatMap(({ at }) => at ?? []));
    return [...targets, ...Array.from(places, (at): Light => ({ at, kind: this.piece ? "chosen" : "piece" }))];
  }

  meaningsOf(at: PlaceId): Meanings {
    const isThere = (one: Offer | Piece): boolean => one.at === at;
    const offers = this.#targets.filter(isThere);
    const pieces = this.pieces.filter((piece) => isThere(piece) && piece !== this.piece);
    if (offers.length > 0) return { at, offers, pieces: this.action ? [] : pieces };
    return { at, pieces, offers: pieces.length > 0 ? [] : offersOf(this.actions).filter(isThere) };
  }

  /** Only what is lit may be taken by a single tap. */
  isLit(offer: NamedOffer): boolean {
    return this.#targets.includes(offer);
  }

  #actionsOf(piece: Piece | undefined): readonly Action[] {
    return this.#menus.find((menu) => menu.piece === piece)?.actions ?? [];
  }

  get #areFew(): boolean {
    return offersOf(this.#menus.flatMap(({ actions }) => actions)).length <= FEW;
  }

  get #targets(): NamedOffer[] {
    const { piece, action } = this;
    const unfocused = this.pieces.length > 0 ? [] : this.actions;
    return offersOf(piece ? this.#actionsOf(piece) : action ? [action] : unfocused).filter(
      ({ at }) => at !== undefined,
    );
  }
}
