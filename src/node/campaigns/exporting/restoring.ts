import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../../../core/input/problem.ts";
import { disk } from "../../../core/language/messages/disk.ts";
import type { Language } from "../../../core/language/phrase.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { says } from "../../backups/messages.ts";
import { unpackBackup } from "../../backups/unpack.ts";
import { folderAt } from "../../files/disk.ts";
import { entryAt, isInside, realPathOf } from "../../files/paths.ts";
import { remove, replaceFile } from "../../files/replace.ts";
import { ignoreInGit, KEY_RULES } from "../../git/git-ignore.ts";
import { CONTENT, languageAround } from "../locate.ts";
import { Keyring } from "../players/keyring.ts";
import { writeLaunchers } from "../starting/launchers.ts";
import { backUp } from "./exporting.ts";

const CAMPAIGN = /^content\/([^/]+)\/(?:campaign\.ya?ml|archive\/chronicle\.json)$/i;
const KEYS = /^content\/[^/]+\/keys(?:-made)?\.ya?ml$/i;

const campaignOf = (file: string): string | undefined => /^content\/([^/]+)\//.exec(file)?.[1];

export interface Backup {
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The names of their folders. The first is the one that was backed up, if the others are those that it follows. */
  readonly campaigns: readonly string[];
}

export function readBackup(zip: Uint8Array): Backup {
  const files = unpackBackup(zip);
  const campaigns = [...new Set([...files.keys()].flatMap((file) => CAMPAIGN.exec(file)?.[1] ?? []))];
  if (campaigns.length === 0) throw new Refusal(says.notABackup());
  return { files, campaigns };
}

/** The players hold these links, and an older key may be one that was replaced because it had leaked. */
function hasSoundKeys(campaign: string): boolean {
  const keyring = attempt([], () => new Keyring(folderAt(campaign)));
  return keyring !== undefined && !keyring.isEmpty && keyring.errors().length === 0;
}

interface Restoring {
  /** Of the campaigns that the site already has, those that give way to the backup's. */
  readonly replaced: readonly string[];
  /** The site's files, from its folder. */
  readonly present: readonly string[];
  readonly language: Language;
}

/** Adds what the site lacks. A campaign that is replaced is first backed up itself, and keeps its keys. */
export async function restore(root: string, backup: Backup, { replaced, present, language }: Restoring): Promise<void> {
  const folderOf = (name: string): string => join(root, CONTENT, name);
  const isNewSite = !entryAt(join(root, CONTENT));
  const taken = backup.campaigns.filter((name) => replaced.includes(name) || !entryAt(folderOf(name)));
  const keyed = taken.filter((name) => entryAt(folderOf(name)) && hasSoundKeys(folderOf(name)));
  const givesWay = (file: string): boolean =>
    taken.some((name) => name === campaignOf(file) && !(KEYS.test(file) && keyed.includes(name)));
  const isLacking = (file: string): boolean => campaignOf(file) === undefined && !entryAt(join(root, file));
  const written = [...backup.files].filter(([file]) => givesWay(file) || isLacking(file));
  const stray = written.find(([file]) => !isInside(realPathOf(root), realPathOf(join(root, file))));
  if (stray) throw new Refusal(disk.leadsOutside({ folder: CONTENT }), join(root, stray[0]));

  for (const name of taken) if (entryAt(folderOf(name))) await backUp(folderOf(name), undefined);
  for (const file of present.filter(givesWay)) await remove(join(root, file));
  ignoreInGit(root);
  for (const name of taken) {
    mkdirSync(folderOf(name), { recursive: true });
    ignoreInGit(folderOf(name), KEY_RULES);
  }
  for (const [file, bytes] of written) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    replaceFile(join(root, file), bytes, KEYS.test(file) ? 0o600 : undefined);
  }
  if (isNewSite) writeLaunchers(root, languageAround(root) ?? language);
}
