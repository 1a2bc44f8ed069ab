import type { Phrase } from "../language/phrase.ts";
import { say } from "../language/say.ts";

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
