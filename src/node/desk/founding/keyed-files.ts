import * as z from "zod";
import type { Key } from "../../../core/edit/edit.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import type { FileChange } from "../../../core/input/files/snapshot.ts";
import { listTurns } from "../../../core/input/files/turns.ts";
import { type Problem, Unreadable } from "../../../core/input/problem.ts";
import { Guide } from "../../../core/input/words/guide.ts";
import type { Names } from "../../../core/input/words/spelling.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { label } from "../../../core/language/say.ts";
import { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import type { Remark } from "../../../core/session/forms/remarks.ts";
import { namesIn } from "../../../core/session/forms/vocabulary.ts";
import type { Session } from "../../../core/session/session.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import type { Fault } from "../wire.ts";

/** What a form holds. */
export const plain: z.ZodType<Plain, Plain> = z.lazy(() =>
  z.union([z.string(), z.null(), z.array(plain), z.record(z.string(), plain)]),
);

/** The last turn that can be played at all, even if it has errors. */
export function reached(session: Session, until?: number): Turn {
  const { last, problems } = session.played(until);
  if (!last) throw new Unreadable(problems);
  return last;
}

export const setupFile = ({ setup, system, language }: Campaign, names: Names): KeyedFile =>
  new KeyedFile(setup.source, Guide.to(system.keys.setup, system.glossary, names), language);

export const turnFile = (turn: Turn, file: string, text: string): KeyedFile => {
  const { folder, system, language } = turn.campaign;
  const guide = Guide.to(system.keys.orders, system.glossary, namesIn(turn));
  return new KeyedFile({ path: folder.pathOf(file), text }, guide, language);
};

/** The file of a turn up to this one, or campaign.yaml for turn 0. */
export function fileOfTurn(turn: Turn, number: number): KeyedFile {
  const { campaign } = turn;
  const { file } = listTurns(campaign.folder, [])[number - 1] ?? {};
  return file ? turnFile(turn, file, campaign.folder.read(file).text) : setupFile(campaign, namesIn(turn));
}

/** A file as a form would leave it. */
export interface Rewritten extends FileChange {
  readonly keys: KeyedFile;
}

export const rewritten = ({ folder }: Campaign, before: KeyedFile, after: KeyedFile): Rewritten => ({
  file: folder.fileOf(before.source),
  before: before.source.text,
  after: after.source.text,
  keys: after,
});

export interface Trial {
  readonly session: Session;
  readonly last: Turn | undefined;
  /** The errors in the form's own keys, which keep it from being saved. */
  readonly own: readonly Problem[];
  /** The same, each at its place in the file. */
  readonly remarks: readonly Remark[];
  /** The errors that there would be elsewhere. */
  readonly faults: readonly Fault[];
}

/** Plays the campaign as these files would leave it. `isOwn` tells the keys that the form has. */
export async function tried(
  desk: Desk,
  files: readonly Rewritten[],
  isOwn: (path: readonly Key[]) => boolean,
  pictures: readonly Change[] = [],
): Promise<Trial> {
  const session = await desk.trying([...pictures, ...files]);
  const { last, problems } = session.played();
  const errors = problems.filter(({ severity }) => severity === "error");
  const placed = errors.flatMap((problem) => {
    const path = files.find(({ keys }) => keys.source.path === problem.source.path)?.keys.pathTo(problem.offset);
    return path && isOwn(path) ? [{ problem, path }] : [];
  });
  const own = placed.map(({ problem }) => problem);
  const remarks = placed.map(({ problem: { message, voice }, path }) => ({
    path,
    text: label(message, voice ?? desk).replaceAll("`", ""),
    isFault: true,
  }));
  return { session, last, own, remarks, faults: await desk.faults(errors.filter((error) => !own.includes(error))) };
}
