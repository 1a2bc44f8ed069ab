import { join, parse } from "node:path";
import { disk } from "../language/messages/disk.ts";
import type { Phrase } from "../language/phrase.ts";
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

interface Numbered {
  readonly name: string;
  readonly number: number;
}

/** Of "3.md" and "3 - Copy.md", the copy comes second, and so is the repeat. */
function inTurnOrder(a: Numbered, b: Numbered): number {
  if (a.number !== b.number) return a.number - b.number;
  const [first, second] = [parse(a.name).name, parse(b.name).name];
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

function faultOf({ number }: Numbered, before: Numbered | undefined): Phrase | undefined {
  if (number === 0) return says.turnZero();
  if (number === before?.number) return says.turnTwice({ number, file: before.name });
  const missing = (before?.number ?? 0) + 1;
  return number === missing ? undefined : says.turnGap({ number, missing });
}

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
  numbered.sort(inTurnOrder);
  if (numbered.length > LIMITS.turns) {
    problems.push(error(top(numbered.at(-1)?.name ?? ""), says.tooManyTurns({ most: LIMITS.turns })));
    return [];
  }
  return numbered.map((turn, index) => {
    const { name, number } = turn;
    const message = faultOf(turn, numbered[index - 1]);
    return { number, file: `${turns}/${name}`, fault: message ? error(top(name), message) : undefined };
  });
}
