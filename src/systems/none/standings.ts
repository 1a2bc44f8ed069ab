import { field, namesakeOf, type PlayerId, type Read } from "../../kit.ts";

export interface Tally {
  /** In the order in which they first appear: the first ranks the players. */
  readonly columns: string[];
  readonly figures: Map<PlayerId, Map<string, number>>;
  /** Given outright, the leader first. */
  ranking: readonly PlayerId[];
}

const table = field.keyed(field.player, field.shorthand("points", field.keyed(field.text, field.signed), field.signed));

/** `[orcs, elves]`, `{ orcs: 12 }`, or `{ orcs: { points: 12, wins: 3 } }`. */
export const standings = field.either([field.players, table], ({ node }) =>
  node?.kind === "mapping" ? table : field.players,
);

export function applyStandings(tally: Tally, typed: Read<typeof standings>): void {
  tally.ranking = Array.isArray(typed) ? typed : [];
  for (const [id, row] of Array.isArray(typed) ? [] : typed) {
    const figures = tally.figures.get(id) ?? new Map<string, number>();
    for (const [name, value] of row) {
      const column = namesakeOf(name, [...tally.columns, "points", "hexes"]) ?? name;
      if (!tally.columns.includes(column)) tally.columns.push(column);
      figures.set(column, value);
    }
    tally.figures.set(id, figures);
  }
}
