import { Unreadable } from "../core/input/problem.ts";
import { disk } from "../core/language/messages/disk.ts";
import type { Phrase } from "../core/language/phrase.ts";
import { Refusal } from "../core/language/refusal.ts";
import { says as machine } from "./messages/machine.ts";
import { says as problems } from "./messages/problems.ts";
import type { Terminal } from "./terminal.ts";
import { reportProblems } from "./text/problems.ts";

function reportRefusal(terminal: Terminal, { file, reason }: Refusal): void {
  if (file) terminal.note(problems.error({ place: terminal.path(file) }));
  terminal.note(`${file ? "  " : ""}${terminal.words(reason)}`);
}

function troubleOf(code: string): Phrase {
  if (code === "ENOSPC" || code === "EDQUOT") return machine.full();
  return code === "EBUSY" ? machine.heldOpen() : disk.refused({ code });
}

/** Sätteri's loader blames npm for any failure. Among its causes, this one means that the system could not load it. */
function lacksRuntime(thrown: unknown): boolean {
  if (!(thrown instanceof Error)) return false;
  const isUnloadable = "code" in thrown && thrown.code === "ERR_DLOPEN_FAILED";
  return (isUnloadable && /satteri.*win32/i.test(thrown.message)) || lacksRuntime(thrown.cause);
}

/** Explains why a command could not go on. Returns false for a bug of ours, which has no explanation. */
export function reportFailure(terminal: Terminal, thrown: unknown): boolean {
  const { code, syscall, path } = thrown as NodeJS.ErrnoException;
  if (thrown instanceof Unreadable) reportProblems(terminal, thrown.problems);
  else if (thrown instanceof Refusal) reportRefusal(terminal, thrown);
  else if (code && syscall) reportRefusal(terminal, new Refusal(troubleOf(code), path));
  else if (lacksRuntime(thrown)) terminal.note(machine.noRuntime({ chip: process.arch === "arm64" ? "arm64" : "x64" }));
  else return false;
  return true;
}
