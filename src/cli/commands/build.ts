import { resolve } from "node:path";
import { build } from "../../node/campaigns/publishing/building.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { openRoot } from "../opening.ts";
import { reportingTo } from "../text/building.ts";

export const command: Command<{ out?: string; yes?: boolean }> = {
  summary: { en: "Write the site, without drafts or secrets", fr: "Générer le site, sans brouillons ni secrets" },
  arguments: { "[root]": HELP.root },
  flags: {
    "--out <folder>": { en: "where to write it; dist/ by default", fr: "où l'écrire ; par défaut, dist/" },
    "--yes": {
      en: "go on even if that erases what other files put there",
      fr: "continuer même si cela efface ce que d'autres fichiers y ont mis",
    },
  },
  examples: ["build", "build my-club --out www"],

  async run(terminal, [given], flags) {
    const out = flags.out === undefined ? undefined : resolve(terminal.host.cwd, flags.out);
    await build(openRoot(terminal, given), { out, mayErase: flags.yes }, reportingTo(terminal));
    return 0;
  },
};
