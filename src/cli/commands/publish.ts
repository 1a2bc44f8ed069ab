import { Refusal } from "../../core/language/refusal.ts";
import { build } from "../../node/campaigns/building.ts";
import { says } from "../../node/campaigns/messages/publishing.ts";
import { lastPublication, recordPublication } from "../../node/campaigns/publication.ts";
import { openRoot } from "../../node/campaigns/site.ts";
import { pushSite } from "../../node/git/branch.ts";
import { destinationOf } from "../../node/git/destination.ts";
import { withoutPasswords } from "../../node/git/git.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";

export const command: Command<{ remote?: string; branch?: string; yes?: boolean }> = {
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
    "--yes": {
      en: "go on even if that erases from the site what your files do not hold",
      fr: "continuer même si cela efface du site ce que vos fichiers ne contiennent pas",
    },
  },
  examples: ["publish --remote https://github.com/my-club/chronicle.git", "publish"],

  async run(terminal, [given], flags) {
    const root = openRoot(terminal, given);
    const last = lastPublication(root);
    const { remote = last.remote, branch = last.branch ?? "gh-pages" } = flags;
    if (!remote) throw new Refusal(says.whichRemote());
    const destination = await destinationOf({ remote, branch }, root, flags.remote ? terminal.host.cwd : root);
    await build(terminal, root, {
      async next(built) {
        const { edition, isNew } = await pushSite(built, destination, { edition: last.edition, mayErase: flags.yes });
        recordPublication(root, { ...destination, edition }, terminal.language);
        const outcome = isNew ? says.published : says.alreadyPublished;
        terminal.print(outcome({ branch, remote: withoutPasswords(destination.remote) }));
      },
    });
    return 0;
  },
};
