import * as z from "zod";
import { action, question } from "../call.ts";
import type { Step } from "../changes/history.ts";
import type { Desk } from "../desk.ts";

export interface ToldStep extends Pick<Step, "id" | "time"> {
  readonly what: string;
  readonly files: readonly string[];
  readonly isUndone: boolean;
}

const told = ({ language }: Desk, { id, time, what, files, undone }: Step): ToldStep => ({
  id,
  time,
  what: what[language],
  files: files.map(({ file }) => file),
  isUndone: undone !== undefined,
});

export const history = {
  /** What the Undo and Redo buttons would do. */
  next: question(z.object({}), (_, desk) => {
    const { undo, redo } = desk.site.history.next(desk.name);
    return { undo: undo && told(desk, undo), redo: redo && told(desk, redo) };
  }),

  /** The newest first. */
  steps: question(z.object({}), (_, desk) =>
    desk.site.history
      .stepsOf(desk.name)
      .map((step) => told(desk, step))
      .reverse(),
  ),

  /** Undoes or redoes one step. Asked twice, it acts once. */
  set: action(z.object({ id: z.int(), isUndone: z.boolean() }), async ({ id, isUndone }, desk) => {
    const step = desk.site.history.steps().find((one) => one.id === id);
    if (step && isUndone === (step.undone === undefined)) await desk.reverse(step);
  }),
};
