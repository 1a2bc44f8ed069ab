import type { Emblem } from "../chronicle/vocabulary.ts";
import type { Value } from "../language/phrase.ts";
import type { PlaceId } from "../map/topology.ts";

/** As campaign.yaml spells it. */
export type PlayerId = string;

export interface Hex {
  readonly at: PlaceId;
  terrain: string;
  owner: PlayerId | undefined;
  /** Replaced, never changed in place. */
  buildings: readonly string[];
}

/** A picture, and where it is named. A position would bring the text of the GM's file, secrets and all, into the world. */
export interface OwnArms {
  readonly file: string;
  readonly namedIn: string;
  readonly offset: number;
}

export interface Realm {
  readonly id: PlayerId;
  readonly name: string;
  readonly people: Value | undefined;
  readonly playedBy: readonly string[];
  readonly colour: string;
  readonly emblem: Emblem;
  readonly arms?: OwnArms | undefined;
  readonly joined: number;
}

export interface Ending {
  readonly winners: readonly PlayerId[];
  readonly why: Value;
}

/** The campaign that another `follows`. */
export interface Predecessor {
  readonly slug: string;
  readonly winners: readonly PlayerId[];
}

/** All that one turn hands to the next. It is plain data, so that it can be cloned. */
export interface World<State> {
  /** Everyone who has ever played. */
  readonly realms: Map<PlayerId, Realm>;
  /** Those who have not left, in campaign order. */
  players: readonly PlayerId[];
  /** This turn's playing order. */
  order: readonly PlayerId[];
  /** In map order. */
  readonly land: Map<PlaceId, Hex>;
  /** The rule system's own. */
  readonly state: State;
  /** Every battle that has been postponed, as postponed.ts keeps it. Replaced, never changed in place. */
  postponed: readonly unknown[];
  ending: Ending | undefined;
}
