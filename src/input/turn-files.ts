import { join, parse } from "node:path";
import { disk } from "../language/messages/disk.ts";
import { type Folder, isPicture, isStory, isYaml } from "./files.ts";
import { LIMITS } from "./limits.ts";
import { says } from "./messages/files.ts";
import { error, type Problem, type Spot, topOf } from "./problem.ts";

export interface TurnFile {
  readonly number: number;
  /** From the campaign's folder. */
  readonly file: string;
  /** A gap or a repeat before it. It is left for the replay to report, since a draft takes its errors with it. */
  readonly fault: Problem | undefined;
}

const stemOf = (name: string): string => parse(name).name;

/** The files of `turns/` in the order of their numbers. Pictures and folders may lie among them. */
export function listTurns(folder: Folder, problems: Problem[]): TurnFile[] {
  const turns = folder.find("turns") ?? "turns";
  const top = (name: string): Spot => topOf(join(folder.path, turns, name));
  if (folder.find(turns) && !folder.isFolder(turns)) problems.push(error(top(""), disk.notAFolder()));
  const numbered = folder.list(turns).flatMap((name) => {
    const digits = /\d+/.exec(name)?.[0];
    if (digits && (isYaml(name) || isStory(name))) return [{ name, number: Number(digits) }];
    if (!isPicture(name) && !folder.isFolder(`${turns}/${name}`)) problems.push(error(top(name), says.notATurn()));
    return [];
  });
  // Of "3.md" and "3 - Copy.md", the copy is the repeat.
  numbered.sort(
    (a, b) => a.number - b.number || (stemOf(a.name) < stemOf(b.name) ? -1 : Number(stemOf(a.name) > stemOf(b.name))),
  );
  if (numbered.length > LIMITS.turns) {
    problems.push(error(top(numbered.at(-1)?.name ?? ""), says.tooManyTurns({ most: LIMITS.turns })));
    return [];
  }
  return numbered.map(({ name, number }, index) => {
    const before = numbered[index - 1];
    const missing = (before?.number ?? 0) + 1;
    const message =
      number === 0
        ? says.turnZero()
        : number === before?.number
          ? says.turnTwice({ number, file: before.name })
          : number !== missing && says.turnGap({ number, missing });
    return { number, file: `${turns}/${name}`, fault: message ? error(top(name), message) : undefined };
  });
}
