import type { Wording } from "../core/language/phrase.ts";
import type { Terminal } from "./terminal.ts";

/** By the camel-case form of each flag. */
export type Flags = Readonly<Record<string, string | readonly string[] | boolean | undefined>>;

/** A command, declared as data. It fails by throwing `Refusal` or `Unreadable`, or by returning an exit code. */
export interface Command<Given extends Flags = Flags> {
  readonly summary: Wording;
  /** By commander's notation: `[campaign]`, `<file>`. */
  readonly arguments: Readonly<Record<string, Wording>>;
  /** Likewise: `--json`, `--turn <number>`. */
  readonly flags: Readonly<Record<string, Wording>>;
  /** The flags that gather a list. Any other takes one value, and refuses a second. */
  readonly repeatable?: readonly string[];
  readonly examples: readonly string[];
  run(terminal: Terminal, given: readonly (string | undefined)[], flags: Given): Promise<number | undefined>;
}
