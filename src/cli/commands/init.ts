import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { languages } from "../../core/input/fields/languages.ts";
import { wordMeant } from "../../core/input/words/spelling.ts";
import { CONTENT, languageAround } from "../../node/campaigns/locate.ts";
import { says } from "../../node/campaigns/messages/start.ts";
import { type InitAnswers, urlFrom } from "../../node/campaigns/starting/answers.ts";
import { hasSettings } from "../../node/campaigns/starting/new-files.ts";
import { allRules, RULES_FLAG } from "../../node/campaigns/starting/starters.ts";
import { planOf, startCampaign } from "../../node/campaigns/starting/starting.ts";
import { siteToStart } from "../alone.ts";
import type { Command } from "../command.ts";
import { wholeNumber } from "../flags.ts";

export const command: Command<InitAnswers> = {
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
  flags: {
    "--rules <id>": RULES_FLAG,
    "--like <campaign>": {
      en: "with --rules club: league, ladder, territories, regions, sector or banners",
      fr: "avec --rules club : ligue, échelle, territoires, régions, secteur ou bannières",
    },
    "--title <title>": { en: "the campaign's title; invented by default", fr: "son titre ; inventé par défaut" },
    "--players <list>": {
      en: "how many, or their realms' names between commas; 4 by default",
      fr: "leur nombre, ou les noms de leurs royaumes entre virgules ; 4 par défaut",
    },
    "--language <code>": { en: "en or fr", fr: "fr ou en" },
    "--url <address>": { en: "where the site will be published", fr: "l'adresse où le site sera publié" },
    "--size <size>": { en: "of the map: small, medium or large", fr: "de la carte : petite, moyenne ou grande" },
    "--seed <number>": { en: "the same seed gives the same map", fr: "la même graine donne la même carte" },
  },
  examples: [
    "init",
    "init my-club --rules mighty-empires",
    "init --rules club --like league --players 6",
    'init --rules mighty-empires --title "The Border Princes" --players "Orcs, Dwarfs, Wood Elves" --seed 7',
  ],

  async run(terminal, [given], flags) {
    const { cwd, isInteractive } = terminal.host;
    const root = siteToStart(cwd, given);
    const spoken = (existsSync(root) && languageAround(root)) || terminal.language;
    terminal.language = flags.language === undefined ? spoken : wordMeant(languages, flags.language);
    const isNew = !hasSettings(join(root, CONTENT));
    const all = await allRules();
    const answers = isInteractive ? await (await import("../questions.ts")).ask(terminal, flags, all, isNew) : flags;
    const plan = planOf(answers, all, terminal.language, wholeNumber("--seed", answers.seed));
    const { title, folder, notices } = await startCampaign(root, plan, urlFrom(answers.url ?? ""));
    terminal.print(says.started({ title, players: plan.players.length, folder: terminal.path(folder) }));
    for (const notice of notices) terminal.print(notice);
    if (relative(cwd, root) !== "") terminal.print(says.goThere({ folder: relative(cwd, root) }));
    terminal.print(says.next());
    return 0;
  },
};
