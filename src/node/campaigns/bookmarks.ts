import { basename, dirname } from "node:path";
import type { Bookmark, Bookmarks, Handover } from "../../core/engine/replay/bookmark.ts";
import { digest, digestAsItStands } from "../build/memory/digest.ts";
import { Shelf } from "../build/memory/shelf.ts";
import { CONTENT } from "./locate.ts";

type Front = Omit<Bookmark, "causes" | "handover" | "records">;

/** It is in the site's cache, so a campaign that lies in no site has none. */
export const shelfOf = (campaign: string): Shelf | undefined =>
  basename(dirname(campaign)) === CONTENT ? new Shelf(dirname(dirname(campaign))) : undefined;

export function bookmarksOf(campaign: string): Bookmarks | undefined {
  const shelf = shelfOf(campaign);
  if (!shelf) return undefined;
  const nameOf = (purpose: string, turn: number): string => `bookmark-${digest([basename(campaign), purpose])}-${turn}`;
  return {
    load(purpose, turn) {
      const kept = shelf.get<Front, Handover, Bookmark["records"]>(nameOf(purpose, turn));
      return (
        kept && {
          ...kept.front,
          causes: kept.version,
          records: kept.records,
          get handover() {
            return kept.back;
          },
        }
      );
    },
    save: (purpose, turn, { causes, handover, records, ...front }) =>
      shelf.put(nameOf(purpose, turn), { version: causes, front, back: handover, records }),
    digest: digestAsItStands,
  };
}
