import type { Chronicle } from "./chronicle.ts";
import type { PublishedTurn } from "./turn.ts";

/** A chronicle cut down to some of its turns, with nothing that a later turn or a page of lore can change. */
export interface Excerpt {
  readonly setting: Chronicle;
  readonly turns: readonly PublishedTurn[];
}

export function excerptOf(chronicle: Chronicle, numbers: readonly number[]): Excerpt {
  const { costs, heroes, pages, rulebook, ending, sealed, turns, players, ...lasting } = chronicle;
  const last = Math.max(...numbers);
  return {
    setting: {
      ...lasting,
      players: players.filter(({ joined }) => joined <= last),
      turns: [],
      costs: [],
      heroes: [],
      pages: [],
      rulebook: { story: [], tables: [] },
    },
    // A map of places is laid out on the setup's board.
    turns: [...new Set([0, ...numbers])].flatMap((number) => turns[number] ?? []),
  };
}

/** Each of its turns is in its place, and the others are gaps. */
export function chronicleFrom({ setting, turns }: Excerpt): Chronicle {
  const placed: PublishedTurn[] = [];
  for (const turn of turns) placed[turn.number] = turn;
  return { ...setting, turns: placed };
}
