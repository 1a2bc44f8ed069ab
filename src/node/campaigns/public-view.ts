import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { isError, Unreadable } from "../../core/input/problem.ts";
import { isSealed } from "./locate.ts";
import { archiveAt, sessionAt } from "./open.ts";

/** A campaign as a build would publish it: from its archive if it has one, and without drafts. */
export async function publicChronicle(path: string, options: { readonly withoutStories: boolean }): Promise<Chronicle> {
  if (isSealed(path)) return (await archiveAt(path)).chronicle;
  const { chronicle, problems } = await (await sessionAt(path)).chronicle({ ...options, withDrafts: false });
  if (!chronicle) throw new Unreadable(problems.filter(isError));
  return chronicle;
}
