import type { Position } from "./problem.ts";

interface Line {
  /** Without its line ending. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export function lineAt(text: string, offset: number): Line {
  const afterMark = text.startsWith("\ufeff") ? 1 : 0;
  const start = Math.max(offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0, afterMark);
  const next = text.indexOf("\n", start);
  const line = text.slice(start, next < 0 ? undefined : next).replace(/\r$/, "");
  return { text: line, start, end: start + line.length };
}

/** Both count from 1, from the top of the file. */
export function lineAndColumnOf({ source: { text }, offset }: Position): { line: number; column: number } {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return { line, column: Math.max(offset - lineAt(text, offset).start, 0) + 1 };
}

/** The line on which `start` lies, with other words from there to `end`. */
export function rewritten(text: string, start: number, end: number, words: string): string {
  const line = lineAt(text, start);
  return text.slice(line.start, start) + words + text.slice(Math.min(end, line.end), line.end);
}

/** Text as YAML will read it back, whatever it holds. */
export const quoted = (text: string): string => JSON.stringify(text);

/** Without control characters, which no page may hold. A word processor's line and page breaks become spaces. */
export const printable = (text: string): string => text.replace(/[\v\f]/g, " ").replace(/[^\P{Cc}\t\n\r]/gu, "");
