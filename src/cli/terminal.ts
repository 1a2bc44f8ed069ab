import { relative } from "node:path";
import type { Language, Value } from "../core/language/phrase.ts";
import { say } from "../core/language/say.ts";

/** The process that a command runs in. Tests supply their own. */
export interface Host {
  readonly cwd: string;
  /** The machine's, used until a campaign's is known. */
  readonly language: Language;
  /** Whether a person is there to answer questions and see colours. */
  readonly isInteractive: boolean;
  /** All that is typed or piped, or a little over `mostBytes` of it. */
  stdin?(mostBytes: number): Promise<Uint8Array>;
  stdout(text: string): void;
  stderr(text: string): void;
}

/** Control characters in a GM's or a player's text must not drive the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

/** What a command talks to. */
export class Terminal {
  readonly host: Host;
  language: Language;

  constructor(host: Host) {
    this.host = host;
    this.language = host.language;
  }

  words(value: Value): string {
    return harmless(say(value, { language: this.language, pathName: (path) => this.path(path) }));
  }

  /** A file as it is best named from where the command runs. */
  path(path: string): string {
    const way = relative(this.host.cwd, path) || ".";
    return way.startsWith("..") ? path : way;
  }

  /** A line of the command's result. */
  print(value: Value = ""): void {
    this.host.stdout(`${this.words(value)}\n`);
  }

  /** A line beside the result, which must not end up in a file or a pipe. */
  note(value: Value = ""): void {
    this.host.stderr(`${this.words(value)}\n`);
  }

  json(data: unknown): void {
    this.host.stdout(`${JSON.stringify(data, undefined, 2)}\n`);
  }
}
