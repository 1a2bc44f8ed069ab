import type { Chronicle, Player } from "../../core/chronicle/chronicle.ts";
import type { Digest, Edition, Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { type Frame, type Framed, pageAt } from "../frame.ts";
import { type Bout, boutsOf } from "../records/bouts.ts";
import { type EntryIndex, entryIndexOf } from "../records/entries.ts";
import { hasContents } from "../records/shelves.ts";

type Published = Edition["campaigns"][number];

/** One campaign of an edition, with what several of its pages need. */
export interface Campaign extends Published, Framed {
  readonly digest: Digest;
  readonly latest: PublishedTurn;
  readonly bouts: ReadonlyMap<string, readonly Bout[]>;
  readonly entryIndex: EntryIndex;
}

export function frameOf(
  { settings, offline }: Omit<Edition, "campaigns">,
  chronicle: Chronicle,
  hasPost: boolean,
): Frame {
  const { slug, title, game, language, look, figures } = chronicle;
  return {
    settings,
    offline,
    language,
    look,
    figures,
    folder: `${slug}/`,
    campaign: { slug, title, game, hasPost, hasContents: hasContents(chronicle) },
  };
}

export function campaignOf(edition: Edition, published: Published, digest: Digest): Campaign {
  const { chronicle } = published;
  const latest = chronicle.turns.at(-1);
  if (!latest) throw new RangeError(`${chronicle.slug} has no setup`);
  const hasPost = published.hasPost && !edition.offline;
  return {
    ...published,
    hasPost,
    frame: frameOf(edition, chronicle, hasPost),
    players: chronicle.players,
    digest,
    latest,
    bouts: boutsOf(chronicle.turns),
    entryIndex: entryIndexOf(chronicle.turns),
  };
}

/** Those who had joined by a turn. A page of that turn must not change when another does. */
export function playersBy({ players }: Chronicle, turn: number): readonly Player[] {
  return players.every(({ joined }) => joined <= turn) ? players : players.filter(({ joined }) => joined <= turn);
}

/** A page in the folder of a campaign, or of the site itself. */
export const pageIn = <Props extends object>(framed: Framed, address: string, route: string, props: Props): Page =>
  pageAt(framed.frame.folder + address, route, framed, props);
