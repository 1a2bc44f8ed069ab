import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { newCampaign, type Plan, type Rules } from "../../authoring/init/campaign.ts";
import { hasSettings, writeCampaign, writeSettings } from "../../authoring/init/site.ts";
import { oneLine } from "../../core/edit/writing.ts";
import { languages } from "../../core/input/settings.ts";
import { spellingOf } from "../../core/input/spelling.ts";
import type { Language } from "../../core/language/phrase.ts";
import { type Answers, playersFrom, USUAL_PLAYERS, urlFrom } from "../../node/campaigns/answers.ts";
import { writeSchemas } from "../../node/campaigns/editor.ts";
import { CONTENT, languageAround, rootAround } from "../../node/campaigns/locate.ts";
import { INIT_FLAGS, SIZE_NAMES, says } from "../../node/campaigns/messages/start.ts";
import { campaignAt, replayed } from "../../node/campaigns/open.ts";
import { writtenSettingsOf } from "../../node/campaigns/site.ts";
import { allRules, RULES_FLAG, rulesAmong } from "../../node/campaigns/starters.ts";
import { ignoreInGit } from "../../node/git/git-ignore.ts";
import type { Command } from "../command.ts";
import { spelt, wholeNumber } from "../flags.ts";

/** As many as `--seed` takes, since whoever guesses it can draw the land that is still under fog. */
const SEEDS = 1_000_000_000;

function planOf(answers: Answers, all: readonly Rules[], language: Language): Plan {
  const rules = rulesAmong(all, answers.rules);
  return {
    rules,
    language,
    title: oneLine(answers.title ?? "") || undefined,
    players: playersFrom(answers.players?.trim() || USUAL_PLAYERS, rules),
    size: spelt(spellingOf(says.aSize(), SIZE_NAMES), answers.size ?? "medium"),
    seed: wholeNumber("--seed", answers.seed) ?? randomInt(SEEDS),
  };
}

export const command: Command<Answers> = {
  summary: {
    en: "Start a campaign, with a map and starting positions",
    fr: "Créer une campagne, avec sa carte et ses positions de départ",
  },
  arguments: {
    "[root]": {
      en: "the site's folder, made if need be; the current one by default",
      fr: "le dossier du site, créé au besoin ; par défaut, le dossier courant",
    },
  },
  flags: { "--rules <id>": RULES_FLAG, ...INIT_FLAGS },
  examples: [
    "init",
    "init my-club --rules mighty-empires",
    'init --rules mighty-empires --title "The Border Princes" --players "Orcs, Dwarfs, Wood Elves" --seed 7',
  ],

  async run(terminal, [given], flags) {
    const { cwd, isInteractive } = terminal.host;
    // Run from inside a campaign, it must not start a site there.
    const root = given === undefined ? (rootAround(cwd) ?? cwd) : resolve(cwd, given);
    const content = join(root, CONTENT);
    const spoken = (existsSync(root) && languageAround(root)) || terminal.language;
    terminal.language = flags.language === undefined ? spoken : spelt(languages, flags.language);
    const isNew = !hasSettings(content);
    const all = await allRules();
    const answers = isInteractive ? await (await import("../questions.ts")).ask(terminal, flags, all, isNew) : flags;
    const plan = planOf(answers, all, terminal.language);
    const url = urlFrom(answers.url ?? "");
    const isUrlLeft = url && !isNew && url !== writtenSettingsOf(root).url;

    const campaign = newCampaign(plan);
    const folder = writeCampaign(content, campaign);
    if (isNew) writeSettings(content, plan.language, url);
    ignoreInGit(root);
    writeSchemas(replayed(await campaignAt(folder), { withDrafts: true }));

    const { title } = campaign;
    terminal.print(says.started({ title, players: plan.players.length, folder: terminal.path(folder) }));
    for (const notice of campaign.notices) terminal.print(notice);
    if (isUrlLeft) terminal.print(says.urlLeft({ url }));
    if (relative(cwd, root) !== "") terminal.print(says.goThere({ folder: relative(cwd, root) }));
    terminal.print(says.next());
    return 0;
  },
};
