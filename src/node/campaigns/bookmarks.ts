import { basename, dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Bookmark, Bookmarks } from "../../core/engine/replay/bookmark.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { Cache } from "../build/cache.ts";
import { digest, digestAsItStands } from "../build/digest.ts";
import { codeFingerprint } from "../build/fingerprint.ts";
import { says } from "../build/messages/output.ts";
import { type Outline, outlineOf, standIn } from "../build/stand-in.ts";
import { codeOf } from "../files/paths.ts";
import { CONTENT } from "./locate.ts";

/** A bookmark is kept in two notes. This one is always read; the other, its bulk, seldom. */
interface Head extends Omit<Bookmark, "handover" | "records"> {
  readonly outlines: Record<string, Outline[]>;
  readonly stampOfBulk: string | undefined;
}

/** Each part is packed by itself, to be unpacked by itself. */
interface Bulk {
  readonly causes: string;
  readonly handover: Buffer;
  readonly records: Record<string, Buffer[]>;
}

const mapShelves = <From, To>(
  shelves: Readonly<Record<string, readonly From[]>>,
  change: (item: From, shelf: string, index: number) => To,
): Record<string, To[]> =>
  Object.fromEntries(
    Object.entries(shelves).map(([shelf, items]) => [shelf, items.map((item, index) => change(item, shelf, index))]),
  );

function save(cache: Cache, name: string, { handover, records, ...rest }: Bookmark): void {
  const bulk: Bulk = { causes: rest.causes, handover: serialize(handover), records: mapShelves(records, serialize) };
  cache.writeNote(`${name}-bulk`, serialize(bulk));
  const head: Head = { ...rest, outlines: mapShelves(records, outlineOf), stampOfBulk: cache.stampOf(`${name}-bulk`) };
  cache.writeNote(name, serialize(head));
}

function load(cache: Cache, name: string): Bookmark | undefined {
  const head = cache.unpacked<Head>(name);
  if (!head || head.stampOfBulk !== cache.stampOf(`${name}-bulk`)) return undefined;
  let read: Bulk | undefined;
  const bulk = (): Bulk => {
    read ??= cache.unpacked<Bulk>(`${name}-bulk`);
    if (read?.causes === head.causes) return read;
    cache.forget(name);
    throw new Refusal(says.cacheChanged(), cache.folder);
  };
  return {
    ...head,
    get handover() {
      return deserialize(bulk().handover);
    },
    records: mapShelves(head.outlines, (outline, shelf, index) =>
      standIn(outline, () => deserialize(bulk().records[shelf]?.[index] as Buffer)),
    ),
  };
}

/** A site that cannot be written to is only slower to replay. */
function ifAllowed<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (thrown) {
    if (codeOf(thrown)) return undefined;
    throw thrown;
  }
}

/** Bookmarks are kept in the site's cache, so a campaign that lies in no site has none. */
export function bookmarksOf(campaign: string): Bookmarks | undefined {
  if (basename(dirname(campaign)) !== CONTENT) return undefined;
  let cache: Cache | undefined;
  const opened = (): Cache => (cache ??= new Cache(dirname(dirname(campaign))));
  const nameOf = (purpose: string, turn: number): string => `bookmark-${digest([basename(campaign), purpose])}-${turn}`;
  return {
    load: (purpose, turn) => ifAllowed(() => load(opened(), nameOf(purpose, turn))),
    save: (purpose, turn, bookmark) => ifAllowed(() => save(opened(), nameOf(purpose, turn), bookmark)),
    digest: (value) => digestAsItStands([codeFingerprint(), value]),
  };
}
