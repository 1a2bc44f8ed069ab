import { dirname } from "node:path";
import type { Terminal } from "../../cli/terminal.ts";
import { slugOf } from "../../core/engine/chronicler/stories.ts";
import { Folder } from "../../core/input/files.ts";
import { readSettings, type WrittenSettings } from "../../core/input/settings.ts";
import { campaignsIn, contentOf, findRoot, languageAround, rootAround } from "./locate.ts";
import { noteSealed } from "./open.ts";

/** Finds ROOT as a command was given it. The terminal speaks the site's language from here on. */
export function openRoot(terminal: Terminal, given: string | undefined): string {
  const root = findRoot(terminal.host.cwd, given);
  terminal.language = languageAround(root) ?? "en";
  noteSealed(terminal, campaignsIn(contentOf(root)));
  return root;
}

/** What a site's site.yaml says. */
export function writtenSettingsOf(root: string): WrittenSettings {
  const folder = new Folder(root);
  return readSettings(contentOf(root), folder.isFolder("public") ? folder.inside("public") : undefined);
}

/** Where a campaign's front page is published, if site.yaml gives the site's address. */
export function addressOf(campaign: string): string | undefined {
  const root = rootAround(dirname(campaign));
  const url = root && writtenSettingsOf(root).url;
  return url && `${url}${encodeURIComponent(slugOf(campaign))}/`;
}
