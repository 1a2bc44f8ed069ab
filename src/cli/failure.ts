import { Unreadable } from "../input/problem.ts";
import { Refusal } from "../publish/refusal.ts";
import { says as problems } from "./messages/problems.ts";
import { says } from "./messages/program.ts";
import { reportProblems } from "./problems.ts";
import { Stop, type Terminal } from "./terminal.ts";

function reportRefusal(terminal: Terminal, { file, phrase }: Refusal): void {
  if (file) terminal.note(problems.error({ place: terminal.path(file) }));
  terminal.note(`${file ? "  " : ""}${terminal.words(phrase)}`);
}

/** Explains why a command could not go on. Returns false for a bug of ours, which has no explanation. */
export function reportFailure(terminal: Terminal, thrown: unknown): boolean {
  const { code, syscall, path } = thrown as NodeJS.ErrnoException;
  if (thrown instanceof Unreadable) reportProblems(terminal, thrown.problems);
  else if (thrown instanceof Stop) terminal.note(thrown.reason);
  else if (thrown instanceof Refusal) reportRefusal(terminal, thrown);
  else if (code && syscall) terminal.note(says.systemRefused({ path: path ?? syscall, code }));
  else return false;
  return true;
}
