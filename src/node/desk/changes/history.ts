import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { Refusal } from "../../../core/language/refusal.ts";
import { hashOf } from "../../build/memory/digest.ts";
import { says } from "../messages/changes.ts";
import { OwnFiles } from "../own-files.ts";
import { areSame, bytesOf, type Change, checkUnchanged, merged, writeAll } from "./change.ts";
import type { Sources } from "./sources.ts";

const STEPS = "steps.json";
/** Years of evenings. */
const MOST_STEPS = 1000;

const version = z
  .string()
  .regex(/^[\da-f]+$/)
  .optional();

const step = z.object({
  id: z.int(),
  time: z.number(),
  what: z.object({ en: z.string(), fr: z.string() }),
  campaign: z.string().optional(),
  files: z.array(z.object({ file: z.string(), before: version, after: version, mode: z.int().optional() })),
  /** When it was undone, on the same count as the ids. */
  undone: z.int().optional(),
});
export type Step = z.infer<typeof step>;

type Label = Pick<Step, "what" | "campaign">;

const nextNumber = (steps: readonly Step[]): number => Math.max(0, ...steps.map(({ id, undone = id }) => undone)) + 1;

/** Every change made at the desk, with each file as it was before and after. A file is kept once, under its hash. */
export class History {
  readonly #sources: Sources;
  readonly #kept: OwnFiles;

  constructor(root: string, sources: Sources) {
    this.#sources = sources;
    this.#kept = new OwnFiles(root, "history");
  }

  /** The oldest first. */
  steps(): Step[] {
    return this.#kept.data(STEPS, z.array(step)) ?? [];
  }

  /** A campaign's and its site's, with those of any campaign that is gone, so that undoing its start can be redone. */
  stepsOf(campaign: string | undefined): Step[] {
    const others = new Set(this.#sources.campaigns().filter((name) => name !== campaign));
    return this.steps().filter((one) => !campaign || !others.has(one.campaign ?? ""));
  }

  /** What Undo and Redo would act on, in one campaign. After a new change, there is nothing to redo. */
  next(campaign: string | undefined): { undo: Step | undefined; redo: Step | undefined } {
    const steps = this.stepsOf(campaign);
    const newest = steps.at(-1)?.id ?? 0;
    const undone = steps.filter(({ undone = 0 }) => undone > newest).sort((a, b) => (a.undone ?? 0) - (b.undone ?? 0));
    const isHere = (one: Step): boolean => !one.campaign || one.campaign === campaign || !campaign;
    return { undo: steps.findLast((one) => !one.undone && isHere(one)), redo: undone.at(-1) };
  }

  /** Writes some changes as one step. It is noted first, so that one cut short by a power cut can still be undone. */
  make(label: Label, changes: readonly Change[]): void {
    for (const change of changes) checkUnchanged(this.#sources, change);
    const steps = this.steps();
    this.note(label, changes, steps);
    try {
      writeAll(this.#sources, changes);
    } catch (thrown) {
      this.#save(steps);
      throw thrown;
    }
  }

  note(label: Label, changes: readonly Change[], earlier = this.steps()): void {
    const files = changes.map(({ file, before, after }) => ({
      file,
      before: this.#keep(before),
      after: this.#keep(after),
      mode: this.#sources.modeOf(file),
    }));
    const steps = [...earlier, { id: nextNumber(earlier), time: Date.now(), ...label, files }];
    if (steps.length <= MOST_STEPS) this.#save(steps);
    else this.#keepOnly(steps.slice(-MOST_STEPS / 2));
  }

  /** What would undo a step, or redo one that is undone. What has been written elsewhere in its files since is kept. */
  reversal({ files, undone }: Step): Change[] {
    return files.flatMap(({ file, before, after, mode }): Change[] => {
      const [from, to] = (undone ? [before, after] : [after, before]).map((name) => this.#recall(name, file));
      const now = this.#sources.read(file);
      if (areSame(now, to)) return [];
      if (areSame(now, from)) return [{ file, before: now, after: to, mode }];
      const areTexts = from && to && now && [from, to, now].every(isUtf8);
      const text = areTexts ? merged(`${from}`, `${to}`, `${now}`) : undefined;
      if (text === undefined) throw new Refusal((undone ? says.cannotRedo : says.cannotUndo)({ file }));
      return [{ file, before: now, after: text }];
    });
  }

  reverse({ id, undone }: Step, changes: readonly Change[]): void {
    writeAll(this.#sources, changes);
    const steps = this.steps();
    this.#save(steps.map((one) => (one.id === id ? { ...one, undone: undone ? undefined : nextNumber(steps) } : one)));
  }

  #keep(content: Change["before"]): string | undefined {
    const bytes = bytesOf(content);
    if (!bytes) return undefined;
    const name = hashOf(bytes);
    if (!this.#kept.has(name)) this.#kept.write(name, bytes);
    return name;
  }

  #recall(name: string | undefined, file: string): Buffer | undefined {
    if (name === undefined) return undefined;
    const bytes = this.#kept.bytes(name);
    if (!bytes || hashOf(bytes) !== name) throw new Refusal(says.copyLost({ file }));
    return bytes;
  }

  #save(steps: readonly Step[]): void {
    this.#kept.write(STEPS, JSON.stringify(steps));
  }

  #keepOnly(steps: readonly Step[]): void {
    this.#save(steps);
    const wanted = new Set(steps.flatMap(({ files }) => files.flatMap(({ before, after }) => [before, after])));
    for (const name of this.#kept.names()) if (name !== STEPS && !wanted.has(name)) this.#kept.remove(name);
  }
}
