import type { Edit } from "../edit/edit.ts";
import type { Offer } from "../engine/orders/offers.ts";
import { playAgain } from "../engine/replay/again.ts";
import { edited } from "../engine/situation/written.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import { attempt, isError, type Problem } from "../input/problem.ts";
import type { Value } from "../language/phrase.ts";
import { offersListedIn } from "../session/offers.ts";
import { identityOf } from "../slip/identity.ts";

export interface NamedOffer extends Offer {
  /** Its `identityOf`. */
  readonly id: string;
  readonly phaseIndex: number;
}

/** Where some edits lead, or the rule that they break. */
export type Reached = { readonly position: TurnPosition } | { readonly position?: undefined; readonly why: Value };

const errorsIn = ({ problems }: Turn): Problem[] => problems.filter(isError);

/** A turn with some of a player's orders written. It remembers where each edit led, so that none is played twice. */
export class TurnPosition {
  readonly turn: Turn;
  readonly #player: PlayerId;
  /** The phase of the order that led here. */
  readonly #underWay: number | undefined;
  readonly #offers = new Map<number, NamedOffer[]>();
  readonly #next = new Map<string, Reached>();

  constructor(turn: Turn, player: PlayerId, underWay?: number) {
    this.#underWay = underWay;
    this.turn = turn;
    this.#player = player;
  }

  offers(index: number): NamedOffer[] {
    const { turn } = this;
    const phase = turn.system.phases[index];
    if (!phase || !turn.world.players.includes(this.#player)) return [];
    const offers =
      this.#offers.get(index) ??
      offersListedIn(turn, this.#player, phase, index === this.#underWay).map((offer) => ({
        ...offer,
        id: identityOf(offer),
        phaseIndex: index,
      }));
    this.#offers.set(index, offers);
    return offers;
  }

  after(edits: readonly Edit[], phase?: number): Reached {
    const key = JSON.stringify(edits);
    const reached = this.#next.get(key) ?? this.#play(edits, phase);
    this.#next.set(key, reached);
    return reached;
  }

  /** What the player cannot know may leave errors in the turn, so only a new one counts. */
  #play(edits: readonly Edit[], phase: number | undefined): Reached {
    const faults: Problem[] = [];
    const played = attempt(faults, () =>
      edits.reduce((turn, edit) => playAgain(turn, edited(turn.orders.slot, edit), turn.viewer), this.turn),
    );
    const former = new Set(errorsIn(this.turn).map(({ message }) => JSON.stringify(message)));
    const fault = faults[0] ?? (played && errorsIn(played).find(({ message }) => !former.has(JSON.stringify(message))));
    return fault ? { why: fault.message } : { position: new TurnPosition(played as Turn, this.#player, phase) };
  }
}
