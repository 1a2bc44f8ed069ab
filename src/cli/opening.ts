import { basename } from "node:path";
import type { Observer } from "../core/engine/replay/replay.ts";
import type { Turn } from "../core/engine/turn.ts";
import { Refusal } from "../core/language/refusal.ts";
import type { Session } from "../core/session/session.ts";
import {
  campaignsIn,
  contentOf,
  findCampaign,
  findRoot,
  isSealed,
  languageAround,
  languageOfCampaign,
} from "../node/campaigns/locate.ts";
import { says } from "../node/campaigns/messages/locate.ts";
import { sessionAt } from "../node/campaigns/open.ts";
import { wholeNumber } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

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
export function open(terminal: Terminal, given: string | undefined): Promise<Session> {
  const path = locate(terminal, given);
  if (isSealed(path)) terminal.note(says.readFromSources());
  return sessionAt(path);
}

/** As `open`, for a command that has no sense once a campaign is archived. */
export function openLive(terminal: Terminal, given: string | undefined): Promise<Session> {
  const path = locate(terminal, given);
  if (isSealed(path)) throw new Refusal(says.archived());
  return sessionAt(path);
}

/** Finds ROOT as a command was given it. The terminal speaks the site's language from here on. */
export function openRoot(terminal: Terminal, given: string | undefined): string {
  const root = findRoot(terminal.host.cwd, given);
  terminal.language = languageAround(root) ?? "en";
  noteSealed(terminal, campaignsIn(contentOf(root)));
  return root;
}

/** The turn that `--turn` names, or the last, drafts included. */
export const turnAt = (session: Session, typed: string | undefined, each?: Observer): Turn =>
  session.replayed({ withDrafts: true, until: wholeNumber("--turn", typed), each });
