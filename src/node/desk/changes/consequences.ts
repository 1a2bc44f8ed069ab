import { isStory, isYaml } from "../../../core/input/file-names.ts";
import { split } from "../../../core/input/front-matter.ts";
import { attempt, type Problem, Unreadable } from "../../../core/input/problem.ts";
import { listTurns } from "../../../core/input/turn-files.ts";
import type { Session } from "../../../core/session/session.ts";
import { type History, historyOf, revisionsOf } from "../../build/history.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/changes.ts";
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

/** Whether a later turn rests on any of these files. */
function reachesBack({ campaign }: Session, changes: readonly Change[]): boolean {
  const turns = (attempt([], () => listTurns(campaign.folder, [])) ?? []).map(({ file }) => file);
  const isOld = (file: string): boolean => (SETUP.test(file) ? turns.length > 0 : turns.slice(0, -1).includes(file));
  return changes.some((change) => isOld(change.file) && changesKeys(change));
}

async function replayOf(session: Promise<Session>): Promise<{ history?: History; errors: readonly Problem[] }> {
  try {
    const { chronicle, problems } = await (await session).chronicle({ withDrafts: true, withoutStories: true });
    if (!chronicle) throw new Unreadable(problems);
    return { history: historyOf(chronicle), errors: [] };
  } catch (thrown) {
    if (!(thrown instanceof Unreadable)) throw thrown;
    return { errors: thrown.problems.filter(({ severity }) => severity === "error") };
  }
}

/** What these changes to a campaign's files would do to its finished turns, if anything. A broken one has none to lose. */
export async function consequencesOf(desk: Desk, changes: readonly Change[]): Promise<Consequences | undefined> {
  const session = await desk.session().catch(() => undefined);
  if (!session || !reachesBack(session, changes)) return undefined;
  const before = await replayOf(desk.session());
  if (!before.history || before.history.length <= 1) return undefined;
  const after = await replayOf(desk.trying(changes));
  const turns = revisionsOf(before.history, after.history ?? before.history).map(
    ({ turn, isWithdrawn, removed, added, figures }) => ({
      number: turn,
      removed: [...removed, ...(isWithdrawn ? [desk.words(says.withdrawn())] : [])],
      added: [...added, ...figures.map((figure) => desk.words(says.figure(figure)))],
    }),
  );
  return turns.length + after.errors.length > 0 ? { turns, errors: await desk.faults(after.errors) } : undefined;
}
