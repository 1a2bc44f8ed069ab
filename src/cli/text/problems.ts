import { isAbsolute, relative, sep } from "node:path";
import { lineAndColumnOf, lineAt } from "../../core/input/lines.ts";
import { isError, type Problem, shown } from "../../core/input/problem.ts";
import type { Language, Phrase } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { says } from "../messages/problems.ts";
import type { Terminal } from "../terminal.ts";

const WIDEST_EXCERPT = 160;

/** A problem as `check --json` prints it. */
interface Diagnosis {
  readonly severity: Problem["severity"];
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export function diagnosisOf(problem: Problem, from: string, fallback: Language): Diagnosis {
  const { severity, source, corrected, voice = { language: fallback } } = problem;
  const file = (isAbsolute(source.path) ? relative(from, source.path) || "." : source.path).split(sep).join("/");
  const mend = corrected === undefined ? "" : `\n${say(says.corrected(), voice)}\n${corrected}`;
  return { severity, file, ...lineAndColumnOf(problem), message: say(problem.message, voice) + mend };
}

function excerptOf({ source, offset }: Problem, line: number, column: number): string[] {
  const { text } = lineAt(source.text, offset);
  if (text.trim() === "") return [];
  const from = Math.max(column - WIDEST_EXCERPT / 2, 0);
  const margin = " ".repeat(`${line}`.length);
  const excerpt = text.slice(from, from + WIDEST_EXCERPT).replaceAll("\t", "→");
  return [`  ${line} | ${excerpt}`, `  ${margin} | ${" ".repeat(Math.max(column - 1 - from, 0))}^`];
}

/** Where, the line itself, then what is wrong and what to do. */
export function problemText(problem: Problem, from: string, language: Language): string {
  const { severity, file, line, column, message } = diagnosisOf(problem, from, language);
  const heading = say(says[severity]({ place: `${file}:${line}:${column}` }), problem.voice ?? { language });
  return [heading, ...excerptOf(problem, line, column), ...message.split("\n").map((text) => `  ${text}`), ""].join(
    "\n",
  );
}

export function tally(problems: readonly Problem[]): Phrase {
  const errors = problems.filter(isError).length;
  return says.tally({ errors, warnings: problems.length - errors });
}

export function reportProblems(terminal: Terminal, problems: readonly Problem[]): void {
  const listed = shown(problems);
  for (const problem of listed) terminal.note(problemText(problem, terminal.host.cwd, terminal.language));
  if (listed.length > 0) terminal.note(tally(listed));
}
