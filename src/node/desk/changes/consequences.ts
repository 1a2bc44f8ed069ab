import { isStory, isYaml } from "../../../core/input/files/names.ts";
import { attempt } from "../../../core/input/problem.ts";
import { split } from "../../../core/input/yaml/front-matter.ts";
import type { Session } from "../../../core/session/session.ts";
import { historyOf, revisionsOf } from "../../build/history.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/changes.ts";
import { withoutTyping } from "../plain-words.ts";
import { playedOf, turnFilesOf } from "../played.ts";
import type { Consequences } from "../wire.ts";
import { bytesOf, type Change } from "./change.ts";

const SETUP = /^(?:campaign|map)\.ya?ml$/i;

/** A turn's story can be rewritten freely: only its keys are played. */
function changesKeys({ file, before, after }: Change): boolean {
  if (!isStory(file)) return isYaml(file);
  const [was, now] = [before, after].map((content) => {
    const text = bytesOf(content)?.toString();
    return text && attempt([], () => text.slice(0, split({ path: file, text }).keys?.end ?? 0));
  });
  return was !== now;
}

function isOpen(session: Session): boolean {
  // A turn that cannot be played is not finished either.
  return attempt([], () => session.last.isOpen) ?? true;
}

/** Whether a finished turn rests on any of these files. */
function reachesBack(session: Session, changes: readonly Change[]): boolean {
  const turns = turnFilesOf(session);
  const isOld = (file: string): boolean => {
    if (!SETUP.test(file) && !turns.includes(file)) return false;
    return (
      turns.slice(0, -1).some((turn) => SETUP.test(file) || turn === file) || (turns.length > 0 && !isOpen(session))
    );
  };
  return changes.some((change) => changesKeys(change) && isOld(change.file));
}

/** What these changes to a campaign's files would do to its finished turns, if anything. */
export async function consequencesOf(desk: Desk, changes: readonly Change[]): Promise<Consequences | undefined> {
  const session = await desk.session().catch(() => undefined);
  if (!session || !reachesBack(session, changes)) return undefined;
  const before = await playedOf(desk);
  if (!before.chronicle) return undefined;
  const after = await playedOf(desk, changes);
  const [was, now] = [historyOf(before.chronicle), after.chronicle ? historyOf(after.chronicle) : []];
  // The turns that an error cuts off are not lost: the error says what there is to say.
  const revisions = revisionsOf(after.errors.length > 0 ? was.slice(0, now.length) : was, now);
  const errors = now.length < was.length || before.errors.length === 0 ? after.errors : [];
  const turns = revisions.map(({ turn, isWithdrawn, removed, added, figures }) => ({
    number: turn,
    removed: [...removed, ...(isWithdrawn ? [desk.words(says.withdrawn())] : [])],
    added: [...added, ...figures.map((figure) => desk.words(says.figure(figure)))],
  }));
  const faults = (await desk.faults(errors)).map((fault) => ({
    ...fault,
    message: withoutTyping(fault.message, desk.language),
  }));
  return turns.length + errors.length > 0 ? { turns, errors: faults } : undefined;
}
