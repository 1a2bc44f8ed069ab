import { Unreadable } from "../input/problem.ts";
import { disk } from "../language/messages/disk.ts";
import { Refusal } from "../language/refusal.ts";
import { says as problems } from "./messages/problems.ts";
import type { Terminal } from "./terminal.ts";
import { reportProblems } from "./text/problems.ts";

function reportRefusal(terminal: Terminal, { file, reason }: Refusal): void {
  if (file) terminal.note(problems.error({ place: terminal.path(file) }));
  terminal.note(`${file ? "  " : ""}${terminal.words(reason)}`);
}

/** Explains why a command could not go on. Returns false for a bug of ours, which has no explanation. */
export function reportFailure(terminal: Terminal, thrown: unknown): boolean {
  const { code, syscall, path } = thrown as NodeJS.ErrnoException;
  if (thrown instanceof Unreadable) reportProblems(terminal, thrown.problems);
  else if (thrown instanceof Refusal) reportRefusal(terminal, thrown);
  else if (code && syscall) reportRefusal(terminal, new Refusal(disk.refused({ code }), path));
  else return false;
  return true;
}
