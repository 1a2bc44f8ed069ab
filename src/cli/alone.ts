import { dirname, resolve } from "node:path";
import { findCampaign, rootAround } from "./campaigns/locate.ts";
import type { Command, Flags } from "./command.ts";

type Load = () => Promise<{ readonly command: Command }>;

/** The site that a command will change, from its first argument. Nothing, if this time it only reads. */
type SiteOf = (cwd: string, given: string | undefined, flags: Flags) => string | undefined;

export const siteOfCampaign = (cwd: string, given: string | undefined): string => {
  const campaign = findCampaign(cwd, given);
  return rootAround(dirname(campaign)) ?? campaign;
};

export const siteToStart: SiteOf = (cwd, given) =>
  given === undefined ? (rootAround(cwd) ?? cwd) : resolve(cwd, given);

/** A command that writes has its site to itself from before it reads anything, so it never acts on what has since changed. */
export const alone =
  (siteOf: SiteOf, load: Load): Load =>
  async () => {
    const { command } = await load();
    const run: Command["run"] = async (terminal, given, flags) => {
      const site = siteOf(terminal.host.cwd, given[0], flags);
      const work = (): Promise<number | undefined> => command.run(terminal, given, flags);
      if (site === undefined) return work();
      const [{ withLock }, { says }] = [
        await import("../publish/lock.ts"),
        await import("../publish/keeping-messages.ts"),
      ];
      return withLock(site, work, () => terminal.note(says.waiting()));
    };
    return { command: { ...command, run } };
  };
