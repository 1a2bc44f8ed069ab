import type { Language } from "../language/phrase.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Dispatch } from "./dispatch.ts";

/** A sealed campaign's folder holds `archive/chronicle.json`, with its pictures beside it. */
export const ARCHIVE = "archive";
export const RECORD = "chronicle.json";

/** Beside a player's dispatches, it holds the name of their sealed situation. */
export const NEWEST_SITUATION = "orders.txt";

/** What site.yaml says. */
export interface Settings {
  readonly title: string;
  readonly language: Language;
  /** Ends in a slash. Without it there are no feeds, sitemap or tags that need a full address. */
  readonly url?: string | undefined;
  /** Paths under `public/`. */
  readonly logo?: string | undefined;
  readonly stylesheet?: string | undefined;
  /** Each `#rrggbb`. */
  readonly colours: {
    readonly accent?: string | undefined;
    readonly paper?: string | undefined;
    readonly ink?: string | undefined;
  };
}

/** One campaign, ready to publish. */
export interface Volume {
  readonly chronicle: Chronicle;
  /** Where its photos are read from. */
  readonly folder: string;
  /** For each player who has a key (32 bytes, base64url): the key and their dispatches, one a turn. */
  readonly post: readonly {
    readonly player: string;
    readonly key: string;
    readonly dispatches: readonly Dispatch[];
    /** Their own, where it tells them more than the public one. */
    readonly situation?: string | undefined;
  }[];
  /** What orders are composed on, packed. A campaign that is over has none. */
  readonly situation?: string | undefined;
}
