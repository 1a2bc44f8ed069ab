import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Bookmarks } from "../../core/engine/replay/bookmark.ts";
import { Cache } from "../build/cache.ts";
import { digest, hashOf } from "../build/digest.ts";
import { codeOf } from "../files/paths.ts";
import { LIB, manifestOf } from "../installed.ts";
import { CONTENT } from "./locate.ts";

/** A site that cannot be written to is only slower to replay. */
function ifAllowed<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (thrown) {
    if (codeOf(thrown)) return undefined;
    throw thrown;
  }
}

/** Each part of the bundle is named by a hash of its code. */
const codeNow = (): string[] => [
  ...readdirSync(new URL("command", LIB)).sort(),
  process.version,
  manifestOf("satteri"),
];

/** Bookmarks are kept in the site's cache, so a campaign that lies in no site has none. */
export function bookmarksOf(campaign: string): Bookmarks | undefined {
  if (basename(dirname(campaign)) !== CONTENT) return undefined;
  const cache = (): Cache => new Cache(dirname(dirname(campaign)));
  const nameOf = (purpose: string): string => `bookmark-${digest([basename(campaign), purpose])}`;
  return {
    load(purpose) {
      const bytes = ifAllowed(() => cache().bytes(nameOf(purpose)));
      return bytes && ifAllowed(() => deserialize(bytes));
    },
    save: (purpose, bookmark) => ifAllowed(() => cache().writeNote(nameOf(purpose), serialize(bookmark))),
    digest: (texts) => hashOf([...codeNow(), ...texts].join("\0")),
  };
}
