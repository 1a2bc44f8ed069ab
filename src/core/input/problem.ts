import type { Value } from "../language/phrase.ts";
import { say, type Voice } from "../language/say.ts";

/** A file with more faults than this is not a campaign's, and the rest would only bury the first. */
const MOST_SHOWN = 100;

/** A file as it was read. `text` keeps its byte-order mark and line endings, so that it can be written back. */
export interface Source {
  readonly path: string;
  readonly text: string;
}

/** Somewhere in a file. */
export interface Position {
  readonly source: Source;
  readonly offset: number;
}

export interface Problem extends Position {
  readonly severity: "error" | "warning";
  /** What is wrong, and what to do. */
  readonly message: Value;
  /** The line as it should probably read. */
  readonly corrected?: string | undefined;
  /** Its campaign's language and names, once those are known. */
  readonly voice?: Voice;
}

export const spoken = (problems: readonly Problem[], voice: Voice): Problem[] =>
  problems.map((problem) => ({ voice, ...problem }));

export function error({ source, offset }: Position, message: Value, corrected?: string): Problem {
  return { severity: "error", source, offset, message, corrected };
}

export function warning({ source, offset }: Position, message: Value): Problem {
  return { severity: "warning", source, offset, message };
}

export const isError = ({ severity }: Pick<Problem, "severity">): boolean => severity === "error";

export const hasErrors = (problems: readonly Problem[]): boolean => problems.some(isError);

/** Errors first, without repeats, and not so many that they cannot be read. */
export function shown(problems: readonly Problem[]): Problem[] {
  const seen = new Set<string>();
  const isNew = ({ source, offset, message }: Problem): boolean => {
    const key = `${source.path}:${offset}:${say(message, { language: "en" })}`;
    if (seen.has(key)) return false;
    seen.add(key);
    return true;
  };
  const ofSeverity = (wanted: Problem["severity"]): Problem[] =>
    problems
      .filter(({ severity }) => severity === wanted)
      .slice(0, MOST_SHOWN)
      .filter(isNew);
  return [...ofSeverity("error"), ...ofSeverity("warning")];
}

/** A whole file, read or not. */
export const topOf = (path: string, text = ""): Position => ({ source: { path, text }, offset: 0 });

/** Thrown by a reader that cannot go on. */
export class Unreadable extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    super("Unreadable input");
    this.problems = [problems].flat();
  }
}

/** Runs a reader; if it gives up, its problems join the others. */
export function attempt<T>(problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Unreadable)) throw thrown;
    for (const problem of thrown.problems) problems.push(problem);
    return undefined;
  }
}
