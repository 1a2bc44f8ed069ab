import { Unreadable } from "../core/input/problem.ts";
import type { Refusal } from "../core/language/refusal.ts";
import { refusalIn } from "../node/files/troubles.ts";
import { says as problems } from "./messages/problems.ts";
import type { Terminal } from "./terminal.ts";
import { reportProblems } from "./text/problems.ts";

function reportRefusal(terminal: Terminal, { file, reason }: Refusal): void {
  if (file) terminal.note(problems.error({ place: terminal.path(file) }));
  terminal.note(`${file ? "  " : ""}${terminal.words(reason)}`);
}

/** Explains why a command could not go on. Returns false for a bug of ours, which has no explanation. */
export function reportFailure(terminal: Terminal, thrown: unknown): boolean {
  const refusal = refusalIn(thrown);
  if (thrown instanceof Unreadable) reportProblems(terminal, thrown.problems);
  else if (refusal) reportRefusal(terminal, refusal);
  else return false;
  return true;
}
