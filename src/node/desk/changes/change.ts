import { diff3Merge } from "node-diff3";
import { Refusal } from "../../../core/language/refusal.ts";
import { says } from "../messages/changes.ts";
import type { Sources } from "./sources.ts";

type Content = string | Uint8Array | undefined;

/** A file as it was read, and as it is to be. With nothing before, it is made; with nothing after, removed. */
export interface Change {
  readonly file: string;
  readonly before: Content;
  readonly after: Content;
  /** The permissions to make it with. */
  readonly mode?: number | undefined;
}

export const bytesOf = (content: Content): Buffer | undefined =>
  content === undefined ? undefined : typeof content === "string" ? Buffer.from(content) : Buffer.from(content);

export function areSame(one: Content, other: Content): boolean {
  const [a, b] = [bytesOf(one), bytesOf(other)];
  return a && b ? a.equals(b) : a === b;
}

export function checkUnchanged(sources: Sources, { file, before }: Change): void {
  if (!areSame(sources.read(file), before)) throw new Refusal(says.changedMeanwhile({ file }));
}

/** All or none. A file that is no longer as it was read is never written over. */
export function writeAll(sources: Sources, changes: readonly Change[]): void {
  const write = (change: Change): void =>
    sources.write(change.file, bytesOf(change.after), () => checkUnchanged(sources, change), change.mode);
  const written: Change[] = [];
  try {
    for (const change of changes) {
      write(change);
      written.unshift(change);
    }
  } catch (thrown) {
    for (const change of written) write({ ...change, before: change.after, after: change.before });
    throw thrown;
  }
}

/** Two rewritings of one text as one, unless they touch the same lines. */
export function merged(base: string, mine: string, theirs: string): string | undefined {
  const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join("") : undefined;
}
