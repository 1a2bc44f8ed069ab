import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { listTurns } from "../../core/input/files/turns.ts";
import { attempt, type Problem, Unreadable } from "../../core/input/problem.ts";
import type { Session } from "../../core/session/session.ts";
import type { Change } from "./changes/change.ts";
import type { Desk } from "./desk.ts";

interface Played {
  /** Of the turns before the first error, if the error lies in a turn. Drafts are in it, and stories are not. */
  readonly chronicle?: Chronicle | undefined;
  readonly errors: readonly Problem[];
}

const OPTIONS = { withDrafts: true, withoutStories: true };

export const turnFilesOf = ({ campaign }: Session): string[] =>
  (attempt([], () => listTurns(campaign.folder, [])) ?? []).map(({ file }) => file);

async function play(desk: Desk, changes: readonly Change[]): Promise<Played> {
  try {
    const session = await (changes.length > 0 ? desk.trying(changes) : desk.session());
    const { chronicle, problems } = await session.chronicle(OPTIONS);
    const errors = problems.filter(({ severity }) => severity === "error");
    const turns = turnFilesOf(session);
    const faulty = new Set(errors.map(({ source }) => session.campaign.folder.fileOf(source)));
    const first = turns.findIndex((file) => faulty.has(file));
    if (first < 0) return { chronicle, errors };
    const sound = await desk.trying([...changes, ...turns.slice(first).map((file) => ({ file, after: undefined }))]);
    return { chronicle: (await sound.chronicle(OPTIONS)).chronicle, errors };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { errors: thrown.problems };
    throw thrown;
  }
}

/** As much of the campaign as can be played, as it is or as it would be after some changes. */
export const playedOf = (desk: Desk, changes?: readonly Change[]): Promise<Played> =>
  changes ? play(desk, changes) : desk.once("played", () => play(desk, []));
