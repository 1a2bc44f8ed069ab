import { basename, dirname } from "node:path";
import { wholeNumber } from "../../cli/flags.ts";
import { says as program } from "../../cli/messages/program.ts";
import type { Terminal } from "../../cli/terminal.ts";
import type { Volume } from "../../core/chronicle/site.ts";
import { type Campaign, openCampaign, type Predecessor } from "../../core/engine/campaign.ts";
import { slugOf } from "../../core/engine/chronicler/stories.ts";
import { type Replay, type ReplayOptions, replay } from "../../core/engine/replay/replay.ts";
import type { Turn } from "../../core/engine/turn.ts";
import { read, refuse } from "../../core/input/field.ts";
import { Folder } from "../../core/input/files.ts";
import { error, hasErrors, type Problem, topOf, Unreadable } from "../../core/input/problem.ts";
import type { Slot } from "../../core/input/slot.ts";
import { Spelling } from "../../core/input/spelling.ts";
import { word } from "../../core/input/values.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { SYSTEMS } from "../../systems/index.ts";
import { bookmarksOf } from "./bookmarks.ts";
import { findCampaign, isCampaign, isSealed, languageOfCampaign } from "./locate.ts";
import { says } from "./messages/locate.ts";

const folderAt = (path: string): Folder => new Folder(dirname(path)).inside(basename(path));

/** A refusal of a file, as a problem that can be listed with others. */
export const problemOf = ({ file, reason }: Refusal, otherwise: string): Problem =>
  error(topOf(file ?? otherwise), reason);

/** A sealed campaign, from its record alone. */
export async function archiveAt(path: string): Promise<Volume> {
  const { readArchive } = await import("../archives/archive.ts");
  try {
    return readArchive(folderAt(path).path, slugOf(path));
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Unreadable(problemOf(thrown, path)) : thrown;
  }
}

async function predecessorAt(slot: Slot, followers: readonly string[]): Promise<Predecessor> {
  const content = new Folder(dirname(followers[0] ?? ""));
  const siblings = content.list().filter((name) => content.isFolder(name) && isCampaign(content.inside(name).path));
  const { path } = content.inside(read(word(new Spelling(says.aSibling(), siblings)), slot));
  if (followers.includes(path)) refuse(slot, says.followsItself());
  if (isSealed(path)) return { slug: slugOf(path), winners: (await archiveAt(path)).chronicle.ending?.winners ?? [] };
  // A victory that is still a draft is not yet one.
  const last = soundTurn(replay(await campaignAt(path, followers), { withDrafts: false }));
  return { slug: slugOf(path), winners: last.world.ending?.winners ?? [] };
}

export function campaignAt(path: string, followers: readonly string[] = []): Promise<Campaign> {
  return openCampaign(folderAt(path), {
    systems: SYSTEMS,
    bookmarks: bookmarksOf(path),
    language: languageOfCampaign(path) ?? "en",
    predecessorAt: (slot) => predecessorAt(slot, [path, ...followers]),
  });
}

/** Finds CAMPAIGN as a command was given it. The terminal speaks its language from here on. */
export function locate(terminal: Terminal, given: string | undefined): string {
  const path = findCampaign(terminal.host.cwd, given);
  terminal.language = languageOfCampaign(path) ?? "en";
  return path;
}

/** The GM may be about to edit a sealed campaign's files, and should know that the site will not follow. */
export function noteSealed(terminal: Terminal, paths: readonly string[]): void {
  const names = paths.filter(isSealed).map((path) => basename(path));
  if (names.length > 0) terminal.note(says.builtFromArchive({ names, count: names.length }));
}

/** A campaign's own files, which alone hold its secrets, even if it is sealed. */
export function open(terminal: Terminal, given: string | undefined): Promise<Campaign> {
  const path = locate(terminal, given);
  if (isSealed(path)) terminal.note(says.readFromSources());
  return campaignAt(path);
}

/** As `open`, for a command that has no sense once a campaign is archived. */
export function openLive(terminal: Terminal, given: string | undefined): Promise<Campaign> {
  const path = locate(terminal, given);
  if (isSealed(path)) throw new Refusal(says.archived());
  return campaignAt(path);
}

/** The last turn of a replay that met no error. Otherwise its errors end the command. */
export function soundTurn({ problems, last }: Replay): Turn {
  if (!last || hasErrors(problems)) throw new Unreadable(problems.filter(({ severity }) => severity === "error"));
  return last;
}

export const replayed = (campaign: Campaign, options: ReplayOptions): Turn => soundTurn(replay(campaign, options));

/** The turn that `--turn` names, or the last, drafts included. */
export function turnAt(campaign: Campaign, typed: string | undefined, each?: ReplayOptions["each"]): Turn {
  const until = wholeNumber("--turn", typed);
  const turn = replayed(campaign, { withDrafts: true, until, each });
  if (until !== undefined && turn.number < until)
    throw new Refusal(program.noSuchTurn({ number: until, last: turn.number }));
  return turn;
}
