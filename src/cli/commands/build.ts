import { resolve } from "node:path";
import { build } from "../campaigns/building.ts";
import { openRoot } from "../campaigns/site.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";

export const command: Command<{ out?: string }> = {
  summary: { en: "Write the site, without drafts or secrets", fr: "Générer le site, sans brouillons ni secrets" },
  arguments: { "[root]": HELP.root },
  flags: { "--out <folder>": { en: "where to write it; dist/ by default", fr: "où l'écrire ; par défaut, dist/" } },
  examples: ["build", "build my-club --out www"],

  async run(terminal, [given], { out }) {
    await build(terminal, openRoot(terminal, given), {
      out: out === undefined ? out : resolve(terminal.host.cwd, out),
    });
    return 0;
  },
};
