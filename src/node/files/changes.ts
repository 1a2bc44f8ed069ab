import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Folder } from "../../core/input/files/folder.ts";
import type { FileChange } from "../../core/input/files/snapshot.ts";
import type { Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { readSource } from "./disk.ts";
import { replaceFile } from "./replace.ts";

/** Writes what a session returned. A file that an editor or a sync tool has changed or made meanwhile is refused. */
export function writeChanges(
  folder: Folder,
  changes: readonly FileChange[],
  changed: (values: { file: string }) => Value,
): void {
  for (const { file, before, after } of changes) {
    const [named, isNew] = [folder.pathOf(file), before === undefined];
    const path = isNew ? named : realpathSync.native(named);
    if (isNew) mkdirSync(dirname(path), { recursive: true });
    else accessSync(path, constants.W_OK);
    replaceFile(path, after, isNew ? undefined : statSync(path).mode, () => {
      if (isNew ? existsSync(path) : readSource(path).text !== before) throw new Refusal(changed({ file: named }));
    });
  }
}
