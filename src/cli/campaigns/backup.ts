import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { slugOf } from "../../engine/chronicler/stories.ts";
import { Folder } from "../../input/files.ts";
import { Place } from "../../input/place.ts";
import { attempt } from "../../input/problem.ts";
import { parseYaml } from "../../input/yaml.ts";
import { fold } from "../../language/fold.ts";
import { backupOf } from "../../publish/backup.ts";
import { replaceFile } from "../../publish/replace.ts";
import { isCampaign, rootAround } from "./locate.ts";

/** Read on its own, since a campaign with errors needs a backup as much as any. */
function predecessorOf(path: string): string | undefined {
  return attempt([], () => {
    const [folder, content] = [new Folder(path), new Folder(dirname(path))];
    const follows = Place.root(parseYaml(folder.read(folder.findYaml("campaign") ?? ""))).at("follows").text;
    const names = content.list().filter((name) => follows !== undefined && fold(name) === fold(follows));
    return names.map((name) => join(content.path, name)).find(isCampaign);
  });
}

/** A campaign cannot be built without those that it follows, so they go with it. */
export function backupAt(path: string): Promise<Uint8Array> {
  const lineage: [string, ...string[]] = [path];
  for (let next = predecessorOf(path); next && !lineage.includes(next); next = predecessorOf(next)) lineage.push(next);
  return backupOf(slugOf(path), lineage, rootAround(dirname(path)));
}

/** A new file in `backups/`, beside `content/`. That folder keeps itself out of git, as the keys do. */
export function backupFileFor(path: string): string {
  const folder = join(rootAround(dirname(path)) ?? dirname(path), "backups");
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, ".gitignore"))) replaceFile(join(folder, ".gitignore"), "*\n");
  const fileOf = (number: number): string => join(folder, `${slugOf(path)}-${number}.zip`);
  let number = 1;
  while (existsSync(fileOf(number))) number++;
  return fileOf(number);
}
