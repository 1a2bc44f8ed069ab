import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ARCHIVE, RECORD } from "../../core/chronicle/site.ts";
import { languages } from "../../core/input/fields/languages.ts";
import { copiesAmong } from "../../core/input/files/copied-campaigns.ts";
import type { Folder } from "../../core/input/files/folder.ts";
import { attempt, type Problem } from "../../core/input/problem.ts";
import { Spelling } from "../../core/input/words/spelling.ts";
import type { Language } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { folderAt, subfolderAt } from "../files/disk.ts";
import { upFrom } from "../files/enclosing-folders.ts";
import { says } from "./messages/locate.ts";

export const CONTENT = "content";

const hasYaml = (path: string, stem: string): boolean =>
  attempt([], () =>
    folderAt(path)
      .list()
      .some((name) => name.toLowerCase().replace(/\.ya?ml$/, "/") === `${stem}/`),
  ) ?? false;

export const isSealed = (path: string): boolean => existsSync(join(path, ARCHIVE, RECORD));

export const isCampaign = (path: string): boolean => hasYaml(path, "campaign") || isSealed(path);

/** The campaign that a file or folder lies in. */
export const campaignAround = (path: string): string | undefined => upFrom(path).slice(0, 3).find(isCampaign);

/** The folder that holds `content/`: this one, or the one above if this lies in `content/`. */
export function rootAround(path: string): string | undefined {
  if (existsSync(join(path, CONTENT))) return path;
  const content = upFrom(path)
    .slice(0, 4)
    .find((folder) => basename(folder) === CONTENT);
  return content && dirname(content);
}

/** The root of a campaign's site. One that lies in none stands for its own. */
export const siteOf = (campaign: string): string => rootAround(dirname(campaign)) ?? campaign;

/** ROOT as a command was given it. */
export function findRoot(cwd: string, given = "."): string {
  const path = resolve(cwd, given);
  const root = existsSync(path) ? rootAround(path) : undefined;
  if (!root) throw new Refusal(says.noContent({ path }));
  return root;
}

export const contentOf = (root: string): Folder => subfolderAt(root, CONTENT);

/** Every folder of `content/` that has something in it: one that lacks its campaign.yaml is an error, not a secret. */
export function campaignsIn(content: Folder): string[] {
  const isFilled = (name: string): boolean => content.isFolder(name) && content.list(name).length > 0;
  return content
    .list()
    .filter(isFilled)
    .map((name) => join(content.path, name));
}

/** What leaves a doubt as to which campaigns are meant. */
export function doubtsIn(content: Folder): Problem[] {
  return copiesAmong(
    content,
    campaignsIn(content).map((path) => basename(path)),
  );
}

/** CAMPAIGN as a command was given it: a folder or its name, or nothing when there is only one. */
export function findCampaign(cwd: string, given: string | undefined): string {
  const direct = given === undefined ? campaignAround(cwd) : [resolve(cwd, given)].find(isCampaign);
  if (direct) return direct;
  const otherRoot =
    given === undefined ? undefined : [resolve(cwd, given)].find((path) => existsSync(join(path, CONTENT)));
  const root = otherRoot ?? rootAround(cwd);
  const all = root ? campaignsIn(contentOf(root)) : [];
  const names = new Spelling(
    says.aCampaign(),
    all.map((path) => basename(path)),
  );
  if (all.length === 0) throw new Refusal(says.noCampaign({ path: resolve(cwd, given ?? ".") }));
  if (given !== undefined && !otherRoot) {
    const name = names.find(given);
    if (name === undefined) throw new Refusal(names.unknown(given));
    return all[names.words.indexOf(name)] as string;
  }
  if (all.length > 1) throw new Refusal(says.whichCampaign({ names: names.words }));
  return all[0] as string;
}

/** Read without parsing, so that even a file's slips of syntax are reported in its own language. */
function languageIn(path: string, stem: string): Language | undefined {
  const text = attempt([], () => {
    const folder = folderAt(path);
    const file = folder.findYaml(stem);
    return file && folder.read(file).text;
  });
  const typed = /^\ufeff?["']?(?:language|langue)["']?[^\S\n]*:[^\S\n]*["']?([\p{L}\p{M}_-]+)/imu.exec(text ?? "")?.[1];
  return typed ? languages.find(typed) : undefined;
}

/** A campaign's own language, else its site's. */
export const languageOfCampaign = (path: string): Language | undefined =>
  languageIn(path, "campaign") ?? languageIn(dirname(path), "site");

/** The language to speak before a command has chosen its campaign. */
export function languageAround(path: string): Language | undefined {
  const root = rootAround(path);
  const here = campaignAround(path);
  if (here) return languageOfCampaign(here);
  if (!root) return undefined;
  const [first] = attempt([], () => campaignsIn(contentOf(root))) ?? [];
  return languageIn(join(root, CONTENT), "site") ?? (first ? languageIn(first, "campaign") : undefined);
}
