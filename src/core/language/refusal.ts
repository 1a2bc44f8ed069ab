import type { Value } from "./phrase.ts";
import { say } from "./say.ts";

/** Ends a command with something that the GM can put right, and that has no line in any file. */
export class Refusal extends Error {
  readonly reason: Value;
  /** The file or folder at fault. */
  readonly file: string | undefined;

  constructor(reason: Value, file?: string) {
    super(say(reason, { language: "en" }));
    this.reason = reason;
    this.file = file;
  }
}
