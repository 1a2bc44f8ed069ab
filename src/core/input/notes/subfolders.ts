import { groupedBy } from "../../basics/collections.ts";
import { fold } from "../../language/fold.ts";
import { list } from "../fields/collections.ts";
import { either, type Field } from "../fields/field.ts";
import { flag, text, yesOrNo } from "../fields/values.ts";
import { isMarkedAsCopy } from "../files/copies.ts";
import type { Folder } from "../files/folder.ts";
import { partsOf } from "../files/names.ts";
import { says as ofFiles } from "../messages/files.ts";
import { says } from "../messages/notes.ts";
import { error, type Problem, warning } from "../problem.ts";
import { isPrivateFolder } from "./privacy.ts";

/** Which subfolders of `pages/` are published: all, none, or those named. */
export type Subfolders = boolean | string[];

const names = list(text);

export const subfolders: Field<Subfolders> = either([flag, names], (slot) =>
  yesOrNo(slot.text ?? "") === undefined ? names : flag,
);

const MOST_NAMED = 3;

/** Those between `pages/` and a file. */
export const subfoldersOf = (file: string): string[] => file.split("/").slice(1, -1);

/**
 * The files that lie where the GM has agreed to publish. The agreement is in campaign.yaml, since nothing else tells
 * a new campaign from a fresh clone of one whose subfolders were always private.
 */
export function inOpenFolders(
  folder: Folder,
  files: readonly string[],
  chosen: Subfolders | undefined,
  problems: Problem[],
): string[] {
  const listed = Array.isArray(chosen)
    ? chosen.map((name) =>
        fold(name)
          .replace(/^pages[\\/]|[\\/]$/g, "")
          .replaceAll("\\", "/"),
      )
    : [];
  const found = new Set<string>();
  /** The first folder on the way to a file that stops it, and why. */
  function barrierOf(file: string): { path: string; why: "unasked" | "private" | "copy" | "unwanted" } | undefined {
    const folders = subfoldersOf(file);
    const pathTo = (depth: number): string => folders.slice(0, depth + 1).join("/");
    const named = folders.map((_, depth) => fold(pathTo(depth))).filter((path) => listed.includes(path));
    for (const path of named) found.add(path);
    if (folders.length > 0 && chosen !== true && named.length === 0)
      return { path: pathTo(0), why: chosen === undefined ? "unasked" : "unwanted" };
    for (const [depth, name] of folders.entries()) {
      if (named.some((path) => `${path}/`.startsWith(`${fold(pathTo(depth))}/`))) continue;
      if (isPrivateFolder(name)) return { path: pathTo(depth), why: "private" };
      if (isMarkedAsCopy(`${name}.md`) || /^cop(?:y of|ie de) | cop(?:y|ie)(?: \d+)?$/i.test(name))
        return { path: pathTo(depth), why: "copy" };
    }
    return undefined;
  }

  const byBarrier = groupedBy(files, (file) => barrierOf(file)?.path ?? "");
  for (const [name, behind] of byBarrier) {
    const [first = ""] = behind;
    const [why, top] = [barrierOf(first)?.why, folder.topOf(first)];
    const some = behind.slice(0, MOST_NAMED).map((file) => partsOf(file).base);
    const notes = some.join(", ") + (behind.length > MOST_NAMED ? `… (${behind.length})` : "");
    if (why === "unasked") problems.push(warning(top, says.subfolderUnasked({ name, notes })));
    if (why === "private") problems.push(warning(top, says.subfolderPrivate({ name, notes })));
    if (why === "copy") problems.push(error(top, ofFiles.copiedFolder({ name })));
  }
  for (const [index, name] of (Array.isArray(chosen) ? chosen : []).entries()) {
    const top = folder.topOf(folder.findYaml("campaign") ?? "");
    if (!found.has(listed[index] ?? "")) problems.push(warning(top, says.noSubfolder({ name })));
  }
  return byBarrier.get("") ?? [];
}
