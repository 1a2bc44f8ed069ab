import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { attempt, hasErrors, shown } from "../../core/input/problem.ts";
import { problemsOfCampaign, problemsOfSite } from "../../node/campaigns/checking.ts";
import {
  campaignAround,
  campaignsIn,
  contentOf,
  findCampaign,
  languageAround,
  rootAround,
} from "../../node/campaigns/locate.ts";
import type { Command } from "../command.ts";
import { says } from "../messages/problems.ts";
import { HELP } from "../messages/program.ts";
import { noteSealed } from "../opening.ts";
import { diagnosisOf, problemText, tally } from "../text/problems.ts";

export const command: Command<{ json?: boolean }> = {
  summary: {
    en: "Replay every turn, drafts too, and report what is wrong",
    fr: "Rejouer tous les tours, brouillons compris, et signaler ce qui ne va pas",
  },
  arguments: {
    "[path]": { en: "a site, a campaign, or a file of one", fr: "un site, une campagne, ou l'un de ses fichiers" },
  },
  flags: { "--json": HELP.json },
  examples: ["check", "check border-princes", "check content/border-princes --json"],

  async run(terminal, [given = "."], { json }) {
    const { cwd } = terminal.host;
    const path = resolve(cwd, given);
    const around = existsSync(path) ? campaignAround(path) : undefined;
    const root = existsSync(path) && !around ? rootAround(path) : undefined;
    const subject = root ?? around ?? findCampaign(cwd, given);
    terminal.language = languageAround(subject) ?? "en";
    const problems = shown(await (root ? problemsOfSite(root) : problemsOfCampaign(subject)));
    if (json) terminal.json({ problems: problems.map((problem) => diagnosisOf(problem, subject, terminal.language)) });
    else {
      for (const problem of problems) terminal.print(problemText(problem, cwd, terminal.language));
      terminal.print(problems.length > 0 ? tally(problems) : says.allWell());
      noteSealed(terminal, root ? (attempt([], () => campaignsIn(contentOf(root))) ?? []) : [subject]);
    }
    return hasErrors(problems) ? 1 : 0;
  },
};
