import type { Chronicle, Player } from "../../chronicle/chronicle.ts";
import { groupedBy } from "../../drawing/grouped.ts";
import { fold } from "../../language/fold.ts";
import { boutsOf, type Tally, tallyOf } from "./bouts.ts";

interface Command {
  readonly campaign: Pick<Chronicle, "slug" | "title">;
  readonly player: Player;
  readonly isWinner: boolean;
}

/** One person, across all the campaigns that they played. */
export interface General {
  readonly name: string;
  readonly commands: readonly Command[];
  readonly titles: number;
  readonly tally: Tally;
}

/** The most campaigns won first, then the most battles. `Éloïse` and `eloise` are one person. */
export function generalsOf(chronicles: readonly Chronicle[]): General[] {
  const tenures = chronicles.flatMap(({ slug, title, players, turns, ending }) => {
    const bouts = boutsOf(turns);
    return players.flatMap((player) => {
      const command = { campaign: { slug, title }, player, isWinner: ending?.winners.includes(player.id) ?? false };
      return player.playedBy.map((name) => ({ name, command, bouts: bouts.get(player.id) ?? [] }));
    });
  });
  return Array.from(groupedBy(tenures, ({ name }) => fold(name)).values(), (career) => ({
    name: career[0].name,
    commands: career.map(({ command }) => command),
    titles: career.filter(({ command }) => command.isWinner).length,
    tally: tallyOf(career.flatMap(({ bouts }) => bouts)),
  })).sort((a, b) => b.titles - a.titles || b.tally.won - a.tally.won || a.tally.lost - b.tally.lost);
}
