import type { Board } from "../core/chronicle/board.ts";
import { Surveyor } from "../core/engine/chronicler/surveyor.ts";
import { voiceOf } from "../core/engine/chronicler/voice.ts";
import { overlayOf } from "../core/engine/chronicler/wording.ts";
import { EVERYONE } from "../core/engine/events.ts";
import type { Turn } from "../core/engine/turn.ts";
import type { PlayerId } from "../core/engine/world.ts";
import type { MapSubject } from "../drawing/sheet.ts";

/** What drawing a map takes, and a turn does not hold. */
export interface Chart extends Pick<MapSubject, "look" | "players" | "placeMap">, Pick<Board, "picture" | "teams"> {
  /** The way from the page to the site's root, where its pictures are. */
  readonly root: string;
}

/** The board of a turn in the making, with what one player alone may see. */
export function boardSeenBy(turn: Turn, viewer: PlayerId, { picture, teams }: Chart): Board {
  const { view } = turn.system;
  const voice = voiceOf(turn);
  const events = turn.chapters
    .flatMap((chapter) => chapter.events)
    .filter(({ audience }) => audience === EVERYONE || audience.includes(viewer));
  const own = turn.world.players.includes(viewer) ? view.dispatch?.(turn, viewer).sketch : undefined;
  const [open, secret] = [overlayOf(view.scene(turn), events, voice), overlayOf(own ?? {}, [], voice)];
  return {
    ...new Surveyor().survey(turn, voice),
    ...(teams && { teams }),
    picture,
    markers: [...open.markers, ...secret.markers],
    paths: [...open.paths, ...secret.paths],
    areas: [...open.areas, ...secret.areas],
  };
}
