import { groupedBy } from "../../core/basics/collections.ts";
import type { Chronicle, Player } from "../../core/chronicle/chronicle.ts";
import { fold } from "../../core/language/fold.ts";
import { type Bout, type Tally, tallyOf } from "./bouts.ts";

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

/** What one person did for one realm. A stand-in has bouts, and no command. */
interface Service {
  readonly name: string;
  readonly command?: Command;
  readonly bouts: readonly Bout[];
}

interface Fought {
  readonly chronicle: Chronicle;
  readonly bouts: ReadonlyMap<string, readonly Bout[]>;
}

function servicesIn({ chronicle: { slug, title, players, ending }, bouts }: Fought): Service[] {
  return players.flatMap((player) => {
    const command = { campaign: { slug, title }, player, isWinner: ending?.winners.includes(player.id) ?? false };
    const fought = bouts.get(player.id) ?? [];
    return [
      ...player.playedBy.map((name) => ({ name, command, bouts: fought.filter(({ standIn }) => !standIn) })),
      ...fought.flatMap((bout) => (bout.standIn ? { name: bout.standIn, bouts: [bout] } : [])),
    ];
  });
}

/** The most campaigns won first, then the most battles. `Éloïse` and `eloise` are one person. */
export function generalsOf(campaigns: readonly Fought[]): General[] {
  const careers = groupedBy(campaigns.flatMap(servicesIn), ({ name }) => fold(name));
  return Array.from(careers.values(), (career) => {
    const commands = career.flatMap(({ command }) => command ?? []);
    return {
      name: (career.find(({ command }) => command) ?? career[0]).name,
      commands,
      titles: commands.filter(({ isWinner }) => isWinner).length,
      tally: tallyOf(career.flatMap(({ bouts }) => bouts)),
    };
  }).sort((a, b) => b.titles - a.titles || b.tally.won - a.tally.won || a.tally.lost - b.tally.lost);
}
