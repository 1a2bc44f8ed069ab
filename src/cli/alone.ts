import { resolve } from "node:path";
import { findCampaign, rootAround, siteOf } from "../node/campaigns/locate.ts";
import type { Command } from "./command.ts";
import type { Terminal } from "./terminal.ts";

type Load = () => Promise<{ readonly command: Command }>;

/** The site that a command will change, from its first argument. */
type SiteOf = (cwd: string, given: string | undefined) => string;

export const siteOfCampaign: SiteOf = (cwd, given) => siteOf(findCampaign(cwd, given));

/** Run from inside a campaign, `init` must not start a site there. */
export const siteToStart: SiteOf = (cwd, given) =>
  given === undefined ? (rootAround(cwd) ?? cwd) : resolve(cwd, given);

export async function locked<T>(terminal: Terminal, root: string, work: () => Promise<T>): Promise<T> {
  const { withSiteLock } = await import("../node/campaigns/site-lock.ts");
  return withSiteLock(root, work, (notice) => terminal.note(notice));
}

/** A command that writes has its site to itself from before it reads anything, so it never acts on what has since changed. */
export const alone =
  (find: SiteOf, load: Load): Load =>
  async () => {
    const { command } = await load();
    const run: Command["run"] = async (terminal, given, flags) =>
      locked(terminal, find(terminal.host.cwd, given[0]), () => command.run(terminal, given, flags));
    return { command: { ...command, run } };
  };
