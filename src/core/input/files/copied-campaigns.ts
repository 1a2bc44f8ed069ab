import { says } from "../messages/files.ts";
import { attempt, error, type Problem } from "../problem.ts";
import { isMarkedAsCopy, isNamedAfter, stemOf } from "./copies.ts";
import type { Folder } from "./folder.ts";
import { isYaml } from "./names.ts";

/** What a sync tool calls the version that lost, which may hold another GM's work. */
const IS_CONFLICT = /confli|-(?:DESKTOP|LAPTOP)-/i;

const setupOf = (content: Folder, name: string): string | undefined =>
  attempt([], () => content.findYaml(`${name}/campaign`));

function isCopyOf(content: Folder, name: string, original: string): boolean {
  if (isNamedAfter(name, original)) return true;
  // macOS calls a copy `vale 2`, which a sequel would be called too, but not with the very same setup.
  if (!name.startsWith(`${original} `)) return false;
  const [own, other] = [name, original].map((each) => setupOf(content, each));
  return Boolean(own && other && attempt([], () => content.read(own).text === content.read(other).text));
}

function rivalsOfSetup(content: Folder, name: string): Problem[] {
  const files = content.list(name).filter(isYaml);
  return files.filter(isMarkedAsCopy).flatMap((copy) => {
    const file = files.find((other) => /^(?:campaign|map)$/i.test(stemOf(other)) && copy.startsWith(stemOf(other)));
    return file && IS_CONFLICT.test(copy) ? [error(content.topOf(`${name}/${copy}`), says.unreadCopy({ file }))] : [];
  });
}

/** In `content/`: copies of a campaign, which would publish what was tried or withdrawn there, and rival setups. */
export function copiesAmong(content: Folder, names: readonly string[]): Problem[] {
  return names.flatMap((name) => {
    const isCopy = isMarkedAsCopy(`${name}.md`) || names.some((other) => isCopyOf(content, name, other));
    if (!isCopy) return rivalsOfSetup(content, name);
    return [error(content.topOf(setupOf(content, name) ?? name), says.copiedCampaign({ name }))];
  });
}
