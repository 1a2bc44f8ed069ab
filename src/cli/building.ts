import { join } from "node:path";
import { type Built, buildSite } from "../publish/build.ts";
import { loadPress } from "../publish/press.ts";
import { says } from "./messages/publishing.ts";
import { reportProblems } from "./problems.ts";
import type { Terminal } from "./terminal.ts";
import { readSite } from "./volumes.ts";

interface Options {
  readonly out?: string | undefined;
  /** Runs before any other build can touch the output. */
  readonly next?: (built: Built) => Promise<void>;
}

/** Builds the site and says how it went. */
export async function build(
  terminal: Terminal,
  root: string,
  { out = join(root, "dist"), next }: Options,
): Promise<Built> {
  const [{ site, warnings }, press] = await Promise.all([readSite(root, false), loadPress()]);
  reportProblems(terminal, warnings);
  return buildSite(site, out, press, async (built) => {
    const pages = built.addresses.filter((address) => address.endsWith(".html")).length;
    terminal.print(says.built({ folder: terminal.path(out), pages, written: built.written, removed: built.removed }));
    if (!site.settings.url) terminal.note(says.noUrl());
    await next?.(built);
  });
}
