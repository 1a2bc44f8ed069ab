import { randomInt } from "node:crypto";
import { join } from "node:path";
import { type CampaignPlan, newCampaign, type Rules } from "../../../authoring/init/campaign.ts";
import { oneLine } from "../../../core/edit/writing.ts";
import { spellingOf, wordMeant } from "../../../core/input/words/spelling.ts";
import type { Language, Value } from "../../../core/language/phrase.ts";
import { ignoreInGit } from "../../git/git-ignore.ts";
import { writeSchemas } from "../editor.ts";
import { CONTENT } from "../locate.ts";
import { SIZE_NAMES, says } from "../messages/start.ts";
import { sessionAt } from "../open.ts";
import { writtenSettingsOf } from "../site.ts";
import { type InitAnswers, playersFrom, USUAL_PLAYERS } from "./answers.ts";
import { writeLaunchers } from "./launchers.ts";
import { hasSettings, writeCampaign, writeSettings } from "./new-files.ts";
import { rulesAmong, rulesLike } from "./starters.ts";

/** As many as `--seed` takes, since whoever guesses it can draw the land that is still under fog. */
const SEEDS = 1_000_000_000;

export function planOf(
  answers: InitAnswers,
  all: readonly Rules[],
  language: Language,
  seed: number | undefined,
): CampaignPlan {
  const rules = rulesLike(rulesAmong(all, answers.rules), answers.like);
  return {
    rules,
    language,
    title: oneLine(answers.title ?? "") || undefined,
    players: playersFrom(answers.players?.trim() || USUAL_PLAYERS, rules),
    size: wordMeant(spellingOf(says.aSize(), SIZE_NAMES), answers.size ?? "medium"),
    seed: seed ?? randomInt(SEEDS),
  };
}

interface Started {
  readonly title: string;
  readonly folder: string;
  /** What the GM should know, such as an address that site.yaml was not given. */
  readonly notices: readonly Value[];
}

/** Writes a new campaign, and its site if there is none yet. */
export async function startCampaign(root: string, plan: CampaignPlan, url: string | undefined): Promise<Started> {
  const content = join(root, CONTENT);
  const isNew = !hasSettings(content);
  const isUrlLeft = url && !isNew && url !== writtenSettingsOf(root).url;
  const campaign = newCampaign(plan);
  const folder = writeCampaign(content, campaign, plan.pictures);
  if (isNew) writeSettings(content, plan.language, url);
  if (isNew) writeLaunchers(root, plan.language);
  ignoreInGit(root);
  writeSchemas((await sessionAt(folder)).last);
  return {
    title: campaign.title,
    folder,
    notices: [...campaign.notices, ...(isUrlLeft ? [says.urlLeft({ url })] : [])],
  };
}
