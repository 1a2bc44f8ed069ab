import * as z from "zod";
import { isEditable, isIgnored, partsOf } from "../../../core/input/files/names.ts";
import { LIMITS } from "../../../core/input/limits.ts";
import { type Problem, Unreadable } from "../../../core/input/problem.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { CONTENT } from "../../campaigns/locate.ts";
import { readSource } from "../../files/disk.ts";
import { entryAt } from "../../files/paths.ts";
import { action, question } from "../call.ts";
import { merged } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/changes.ts";
import { problemsAt } from "../overview.ts";
import { Secret } from "../secrets.ts";

const file = z.string().max(1000);
const text = z.string().max(LIMITS.fileBytes);

const folderOf = (desk: Desk): string => `${CONTENT}/${desk.name}/`;

/** The site's own files and this campaign's. Another campaign has its own secrets, and its own switch for them. */
const isAtHand = (desk: Desk, name: string): boolean =>
  name.startsWith(folderOf(desk)) || !/^content\/[^/]+\//.test(name);

async function checkAtHand(desk: Desk, name: string): Promise<void> {
  desk.site.sources.pathOf(name);
  if (!isAtHand(desk, name)) throw new Refusal(says.outside({ file: name }));
  if (!(await desk.readable())(name)) throw new Secret();
}

async function problemsWith(desk: Desk, name: string, after: string): Promise<readonly Problem[]> {
  try {
    const session = await desk.trying([{ file: name.slice(folderOf(desk).length), after }]);
    return (await session.check()).problems;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return thrown.problems;
    throw thrown;
  }
}

export const files = {
  list: question(z.object({}), (_, desk) =>
    [...desk.site.sources.stamps().keys()].filter((name) => isAtHand(desk, name) && !isIgnored(partsOf(name).base)),
  ),

  /** A file that does not exist has no text, and can be made. */
  read: question(z.object({ file }), async (input, desk) => {
    await checkAtHand(desk, input.file);
    const path = desk.site.sources.pathOf(input.file);
    return { text: entryAt(path) && readSource(path).text };
  }),

  /** The problems of a file, as it is saved or else as it is being typed. */
  check: question(z.object({ file, text: text.optional() }), async (input, desk) => {
    await checkAtHand(desk, input.file);
    const problems =
      input.text !== undefined && input.file.startsWith(folderOf(desk))
        ? await problemsWith(desk, input.file, input.text)
        : await problemsAt(desk);
    return (await desk.faults(problems)).filter((fault) => fault.file === input.file);
  }),

  /** Nothing if the two touch the same lines. */
  merge: question(z.object({ base: text, mine: text, theirs: text }), ({ base, mine, theirs }) =>
    merged(base, mine, theirs),
  ),

  save: action(
    z.object({ file: file.refine(isEditable), before: text.optional(), after: text }),
    async (input, desk) => {
      await checkAtHand(desk, input.file);
      const what = says.saved({ file: input.file.replace(folderOf(desk), "") });
      await desk.changeSite(what, [{ ...input, before: input.before }]);
    },
  ),

  /** Within its folder. */
  rename: action(z.object({ file, name: file.regex(/^[^/]+$/) }), async ({ file: from, name }, desk) => {
    await checkAtHand(desk, from);
    const [{ sources }, to] = [desk.site, `${partsOf(from).dir}/${name}`];
    if (entryAt(sources.pathOf(to))) throw new Refusal(says.taken({ name }));
    const bytes = sources.read(from);
    await desk.changeSite(says.renamed({ file: from.replace(folderOf(desk), ""), name }), [
      { file: to, before: undefined, after: bytes, mode: sources.modeOf(from) },
      { file: from, before: bytes, after: undefined },
    ]);
    return to;
  }),

  remove: action(z.object({ file }), async (input, desk) => {
    await checkAtHand(desk, input.file);
    const what = says.removed({ file: input.file.replace(folderOf(desk), "") });
    await desk.changeSite(what, [{ ...input, before: desk.site.sources.read(input.file), after: undefined }]);
  }),
};
