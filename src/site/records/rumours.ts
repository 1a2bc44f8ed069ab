import type { PublishedTurn, Revelation, Rumour } from "../../core/chronicle/turn.ts";

/** A rumour, with when it was heard and what has been revealed of it. */
export interface HeardRumour {
  readonly rumour: Rumour;
  readonly turn?: number;
  readonly revelation?: Revelation | undefined;
}

export type Hearsay = Pick<PublishedTurn, "number" | "rumours" | "revelations">;

/** The oldest first. */
export function heardRumoursOf(turns: readonly Hearsay[]): HeardRumour[] {
  const revealed = new Map(
    turns.flatMap(({ revelations }) => revelations.map((each) => [`${each.turn} ${each.index}`, each])),
  );
  return turns.flatMap(({ number, rumours }) =>
    rumours.map((rumour, index) => ({ rumour, turn: number, revelation: revealed.get(`${number} ${index}`) })),
  );
}
