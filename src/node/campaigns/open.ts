import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import type { Volume } from "../../core/chronicle/site.ts";
import { type Campaign, openCampaign, slugOf } from "../../core/engine/campaign.ts";
import type { Predecessor } from "../../core/engine/world.ts";
import { read, refuse } from "../../core/input/fields/field.ts";
import { word } from "../../core/input/fields/values.ts";
import { Folder } from "../../core/input/files/folder.ts";
import { inMemory } from "../../core/input/files/snapshot.ts";
import { error, type Problem, topOf, Unreadable } from "../../core/input/problem.ts";
import type { Slot } from "../../core/input/slot.ts";
import type { StoryParser } from "../../core/input/story/parse.ts";
import { Spelling } from "../../core/input/words/spelling.ts";
import type { Language } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { Session } from "../../core/session/session.ts";
import { SYSTEMS } from "../../systems/index.ts";
import { folderAt, subfolderAt, type Unwritten } from "../files/disk.ts";
import { bookmarksOf, shelfOf } from "./bookmarks.ts";
import { hostOf } from "./host.ts";
import { isCampaign, isSealed, languageOfCampaign } from "./locate.ts";
import { says } from "./messages/locate.ts";

let satteri: ReturnType<StoryParser> | undefined;

/** Loaded on need: it takes longer to load than most campaigns take to check. */
const storyParser: StoryParser = () => {
  satteri ??= createRequire(import.meta.url)("satteri") as ReturnType<StoryParser>;
  return satteri;
};

const campaignFolder = (path: string, unwritten?: Unwritten): Folder =>
  subfolderAt(dirname(path), basename(path), unwritten);

export const slugAt = (path: string): string => slugOf(basename(path));

/** A refusal of a file, as a problem that can be listed with others. */
export const problemOf = ({ file, reason }: Refusal, otherwise: string): Problem =>
  error(topOf(file ?? otherwise), reason);

/** A sealed campaign, from its record alone. */
export async function archiveAt(path: string): Promise<Volume> {
  const { readArchive } = await import("../archives/archive.ts");
  try {
    return readArchive(campaignFolder(path).path, slugAt(path), shelfOf(path));
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Unreadable(problemOf(thrown, path)) : thrown;
  }
}

async function predecessorAt(slot: Slot, followers: readonly string[]): Promise<Predecessor> {
  const content = folderAt(dirname(followers[0] ?? ""));
  const siblings = content
    .list()
    .filter((name) => content.isFolder(name) && isCampaign(subfolderAt(content.path, name).path));
  const { path } = subfolderAt(content.path, read(word(new Spelling(says.aSibling(), siblings)), slot));
  if (followers.includes(path)) refuse(slot, says.followsItself());
  if (isSealed(path)) return { slug: slugAt(path), winners: (await archiveAt(path)).chronicle.ending?.winners ?? [] };
  // A victory that is still a draft is not yet one.
  const last = (await sessionAt(path, followers)).replayed({ withDrafts: false });
  return { slug: slugAt(path), winners: last.world.ending?.winners ?? [] };
}

export function campaignAt(path: string, followers: readonly string[] = [], unwritten?: Unwritten): Promise<Campaign> {
  const folder = campaignFolder(path, unwritten);
  return openCampaign(folder, {
    systems: SYSTEMS,
    storyParser,
    host: hostOf(folder),
    language: languageOfCampaign(path) ?? "en",
    predecessorAt: (slot) => predecessorAt(slot, [path, ...followers]),
  });
}

/** A campaign that is on no disk yet. It follows no other. */
export function unwrittenCampaign(files: Readonly<Record<string, string>>, language: Language): Promise<Campaign> {
  const folder = new Folder(inMemory("new", new Map(Object.entries(files))));
  const predecessorAt = async (slot: Slot): Promise<never> => refuse(slot, says.followsItself());
  return openCampaign(folder, { systems: SYSTEMS, storyParser, host: hostOf(folder), language, predecessorAt });
}

export const sessionAt = async (path: string, followers: readonly string[] = []): Promise<Session> =>
  new Session(await campaignAt(path, followers), bookmarksOf(path));
