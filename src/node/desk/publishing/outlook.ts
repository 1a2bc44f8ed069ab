import { basename, join } from "node:path";
import type { Value } from "../../../core/language/phrase.ts";
import { draftsOf } from "../../campaigns/exporting/drafts.ts";
import { CONTENT, isSealed } from "../../campaigns/locate.ts";
import { slugAt } from "../../campaigns/open.ts";
import { contentsOf } from "../../campaigns/publishing/contents.ts";
import { wasEverPublished } from "../../campaigns/publishing/corrections.ts";
import { differencesBetween, lastEdition, type SentEdition } from "../../campaigns/publishing/editions.ts";
import { lastPublication } from "../../campaigns/publishing/publication.ts";
import { readSite } from "../../campaigns/publishing/volumes.ts";
import { withoutPasswords } from "../../git/git.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/publish.ts";
import { atTheDesk } from "../rewording.ts";
import { type News, newsOf } from "./news.ts";

/** Where the site goes. It has no way until it is first published. */
export interface Outlet {
  readonly way: SentEdition["way"] | undefined;
  readonly remote: string | undefined;
  readonly branch: string | undefined;
  /** When it was last published, if that was from here. */
  readonly time: number | undefined;
}

/** What publishing would do now. */
export interface Outlook {
  /** With no edition to compare with, all that the site holds is new. */
  readonly news: News<string>;
  readonly drafts: readonly string[];
  readonly stranded: readonly string[];
}

export const editionAt = (root: string): SentEdition | undefined => lastEdition(root, lastPublication(root).edition);

export const campaignsInPlay = ({ root, site }: Desk): string[] =>
  site.sources
    .campaigns()
    .map((name) => join(root, CONTENT, name))
    .filter((path) => !isSealed(path));

export function outletOf(root: string): Outlet {
  const [{ remote, branch }, edition] = [lastPublication(root), editionAt(root)];
  const way = edition?.way ?? (remote ? "git" : wasEverPublished(root) ? "upload" : undefined);
  return { way, remote: remote && withoutPasswords(remote), branch, time: edition?.time };
}

/** The drafts' names, as the GM knows them among the files. */
export const draftNames = (paths: readonly string[]): string[] =>
  paths.map((path) => `${basename(join(path, ".."))}/${basename(path)}`);

/** Whose orders they are may be a secret. A draft that cannot be played keeps nothing from being published. */
async function strandedAt(desk: Desk): Promise<Value[]> {
  const problems = isSealed(desk.campaign) ? [] : await (await desk.session()).stranded().catch(() => []);
  const seesAll = await desk.seesAll();
  return problems.map(({ message }) => (seesAll ? atTheDesk(message) : says.stranded()));
}

export async function outlookOf(desk: Desk): Promise<Outlook> {
  const { site } = await desk.once("public site", () => readSite(desk.root, false));
  const [before, after] = [editionAt(desk.root)?.items, contentsOf(site)];
  const own = slugAt(desk.campaign);
  const titleOf = (slug: string | undefined): string | undefined =>
    slug === own ? undefined : after.find(({ kind, campaign }) => kind === "campaign" && campaign === slug)?.name;
  const differences = differencesBetween(before ?? [], after).filter(({ item }) => before || item.kind !== "settings");
  const news = newsOf(differences, titleOf);
  const worded = (lines: readonly Value[]): string[] => lines.map((line) => desk.words(line));

  const published = site.volumes.find(({ chronicle }) => chronicle.slug === own)?.chronicle.turns.length ?? 1;
  const drafts = isSealed(desk.campaign) ? [] : draftsOf((await desk.session()).campaign, published - 1).paths;
  return {
    news: {
      new: worded(news.new),
      corrected: worded(news.corrected),
      changed: worded(news.changed),
      gone: worded(news.gone),
    },
    drafts: draftNames(drafts),
    stranded: worded(await strandedAt(desk)),
  };
}
