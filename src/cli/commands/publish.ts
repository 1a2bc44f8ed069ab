import { says } from "../../node/campaigns/messages/publishing.ts";
import { publish } from "../../node/campaigns/publishing/publication.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { openRoot } from "../opening.ts";
import { reportingTo } from "../text/building.ts";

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

  async run(terminal, [given], { yes, ...destination }) {
    const root = openRoot(terminal, given);
    const options = { ...destination, mayErase: yes, cwd: terminal.host.cwd, language: terminal.language };
    const { isNew, branch, remote } = await publish(root, options, reportingTo(terminal));
    terminal.print((isNew ? says.published : says.alreadyPublished)({ branch, remote }));
    return 0;
  },
};
