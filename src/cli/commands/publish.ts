import { Refusal } from "../../language/refusal.ts";
import { type Destination, destinationOf, pushSite } from "../../publish/branch.ts";
import { Cache } from "../../publish/cache.ts";
import { withoutPasswords } from "../../publish/git.ts";
import { build } from "../campaigns/building.ts";
import { openRoot } from "../campaigns/site.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { says } from "../messages/publishing.ts";

const NOTE = "destination";

export const command: Command<{ remote?: string; branch?: string }> = {
  summary: {
    en: "Build the site, and push it alone to a git branch, as for GitHub Pages",
    fr: "Générer le site et l'envoyer, seul, sur une branche git, comme pour GitHub Pages",
  },
  arguments: { "[root]": HELP.root },
  flags: {
    "--remote <address>": {
      en: "a git repository that holds none of your sources; the last one used by default",
      fr: "un dépôt git qui ne contient aucune de vos sources ; par défaut, le dernier utilisé",
    },
    "--branch <name>": {
      en: "the last one used by default, or gh-pages",
      fr: "par défaut, la dernière utilisée, ou gh-pages",
    },
  },
  examples: ["publish --remote https://github.com/my-club/chronicle.git", "publish"],

  async run(terminal, [given], flags) {
    const root = openRoot(terminal, given);
    const cache = new Cache(root);
    const last: Partial<Destination> = JSON.parse(cache.note(NOTE) ?? "{}");
    const { remote = last.remote, branch = last.branch ?? "gh-pages" } = flags;
    if (!remote) throw new Refusal(says.whichRemote());
    const destination = await destinationOf({ remote, branch }, root, terminal.host.cwd);
    await build(terminal, root, {
      async next(built) {
        const outcome = (await pushSite(built, destination)) ? says.published : says.alreadyPublished;
        cache.writeNote(NOTE, JSON.stringify(destination));
        terminal.print(outcome({ branch, remote: withoutPasswords(destination.remote) }));
      },
    });
    return 0;
  },
};
