import { join } from "node:path";
import { says as diff } from "../../cli/messages/diff.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { reportProblems } from "../../cli/text/problems.ts";
import { type BuildOptions, type Built, buildSite } from "../build/build.ts";
import { BuiltHistory, historyOf } from "../build/history.ts";
import type { Site } from "../build/plan.ts";
import { loadRenderer } from "../build/renderer.ts";
import { says as ofPublic } from "../public/messages.ts";
import { leftOutOfPublic } from "../public/public-folder.ts";
import { says } from "./messages/publishing.ts";
import { readSite } from "./volumes.ts";

interface Options extends BuildOptions {
  readonly out?: string | undefined;
}

/** Players remember what they read, so the GM should know when a build rewrites it. */
function noteHistory(terminal: Terminal, { volumes }: Site, { cache }: Built): void {
  for (const { chronicle } of volumes) {
    const { slug: name, title } = chronicle;
    const revisions = new BuiltHistory(cache, name).record(historyOf(chronicle));
    if (revisions[0])
      terminal.print(diff.rewritten({ title, name, count: revisions.length, first: revisions[0].turn }));
  }
}

/** Builds the site and says how it went. */
export async function build(
  terminal: Terminal,
  root: string,
  { out = join(root, "dist"), mayErase, next }: Options,
): Promise<Built> {
  const [{ site, warnings }, renderer] = await Promise.all([readSite(root, false), loadRenderer()]);
  reportProblems(terminal, warnings);
  const report = async (built: Built): Promise<void> => {
    const pages = built.files.filter(({ address }) => address.endsWith(".html")).length;
    terminal.print(says.built({ folder: terminal.path(out), pages, written: built.written, removed: built.removed }));
    noteHistory(terminal, site, built);
    const leftOut = leftOutOfPublic(root);
    if (leftOut.length > 0) terminal.note(ofPublic.leftOut({ names: leftOut.join(", ") }));
    if (!site.settings.url) terminal.note(says.noUrl());
    await next?.(built);
  };
  return buildSite(site, out, renderer, { mayErase, next: report });
}
