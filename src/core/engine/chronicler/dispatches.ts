import type { Dispatch } from "../../chronicle/dispatch.ts";
import type { Chapter as PublishedChapter } from "../../chronicle/turn.ts";
import { label, sentence, type Voice } from "../../language/say.ts";
import { type Audience, type Chapter, EVERYONE, type Event, isKnownTo } from "../events.ts";
import { words } from "../messages/words.ts";
import { awaitedText, type Need } from "../orders/needs.ts";
import { turnInPlay } from "../replay/read-turn.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId } from "../world.ts";
import { rumourOf } from "./rumours.ts";
import { voiceOf } from "./voice.ts";
import { overlayOf, publishedEntry, publishedTable } from "./wording.ts";

/** What an open turn is waiting for now, as against what it will need later. */
export const awaitedIn = ({ needs, pause }: Turn): Need[] =>
  needs.filter(({ phase }) => pause && phase <= pause.horizon);

const debtsOf = (turn: Turn, player: PlayerId, voice: Voice): Dispatch["awaited"] =>
  awaitedIn(turn)
    .filter((need) => need.players.includes(player) && isKnownTo(player, need.audience))
    .map((need) => sentence(awaitedText(need), voice));

export function chapterOf({ title, season }: Chapter, events: readonly Event[], voice: Voice): PublishedChapter {
  return {
    title: label(title, voice),
    season: season === undefined ? undefined : label(season, voice),
    entries: events.map((event) => publishedEntry(event, voice)),
  };
}

/** What one player knows of a turn and the public does not. */
export function dispatchOf(turn: Turn, player: PlayerId, whispers: readonly Event[], voice: Voice): Dispatch {
  const isTheirs = ({ audience }: { readonly audience: Audience }): boolean =>
    audience !== EVERYONE && audience.includes(player);
  const chapters = [...turn.chapters, { title: words.rumours, season: undefined, events: [...whispers] }];
  const own = turn.world.players.includes(player) ? turn.system.view.dispatch?.(turn, player) : undefined;
  const heard = turn.orders.rumours?.filter(({ to }) => to?.includes(player)) ?? [];
  return {
    player,
    turn: turn.number,
    tables: own?.tables.map((table) => publishedTable(table, voice)) ?? [],
    overlay: overlayOf(
      own?.sketch ?? {},
      chapters.flatMap(({ events }) => events.filter(isTheirs)),
      voice,
    ),
    chapters: chapters
      .map((chapter) => chapterOf(chapter, chapter.events.filter(isTheirs), voice))
      .filter(({ entries }) => entries.length > 0),
    // Who else heard a rumour is no business of theirs.
    rumours: heard.map((keys) => ({ ...rumourOf(keys, voice), to: [player] })),
    awaited: debtsOf(turn, player, voice),
  };
}

/** Once the last turn is finished, its dispatches say what the next one awaits. */
export function lookingAhead(dispatches: readonly Dispatch[], last: Turn): Dispatch[] {
  if (last.isOpen || last.world.ending || dispatches.length === 0) return [...dispatches];
  const next = turnInPlay(last);
  return dispatches.map((one) =>
    one.turn === last.number ? { ...one, awaited: debtsOf(next, one.player, voiceOf(next)) } : one,
  );
}
