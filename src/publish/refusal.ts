import type { Phrase } from "../language/phrase.ts";
import { say } from "../language/say.ts";
import { says } from "./messages.ts";

/** Something that the GM can put right, as against a bug of ours. */
export class Refusal extends Error {
  readonly phrase: Phrase;
  /** The file or folder at fault. */
  readonly file: string | undefined;

  constructor(phrase: Phrase, file?: string) {
    super(say(phrase, { language: "en" }));
    this.phrase = phrase;
    this.file = file;
  }
}

export const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

/** A full disk or a locked folder is for the GM to mend. Any other error is returned as it came. */
export function explained(error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  const file = "dest" in error ? error.dest : "path" in error ? error.path : undefined;
  const code = String(codeOf(error));
  const denied = ["EACCES", "EPERM", "EROFS", "EBUSY"].includes(code);
  const phrase = code === "ENOSPC" ? says.diskFull() : denied ? says.denied() : says.fileError({ code });
  return new Refusal(phrase, typeof file === "string" ? file : undefined);
}
