import { readFile } from "node:fs/promises";
import { says } from "../../core/input/messages/notes.ts";
import { Refusal } from "../../core/language/refusal.ts";
import type { StampedFile } from "../files/paths.ts";
import type { WordFile } from "./word.ts";

/** A preview reads the site at each save, and a build asks for each picture in turn. */
const known = new Map<string, { stamp: string; file: Promise<WordFile> }>();

async function readAt(path: string): Promise<WordFile> {
  const [{ readWord }, bytes] = await Promise.all([import("./word.ts"), readFile(path)]);
  return readWord(bytes).catch(() => {
    throw new Refusal(says.unreadableWord(), path);
  });
}

export function wordFileAt({ path, stamp }: StampedFile): Promise<WordFile> {
  const before = known.get(path);
  const file = before?.stamp === stamp ? before.file : readAt(path);
  known.set(path, { stamp, file });
  return file;
}
