import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import stubborn from "stubborn-fs";
import { entryAt, errorCodeOf, ownFolder, stampOf } from "../../files/paths.ts";
import { remove } from "../../files/replace.ts";
import { sharedMeanwhile } from "../shared-meanwhile.ts";
import { digest, hashOf } from "./digest.ts";

export const CACHE_FOLDER = ".chronicle";
const CHECKSUM_BYTES = hashOf("").length;

function replace(path: string, data: string | Uint8Array): void {
  stubborn.attempt.unlinkSync(path);
  try {
    writeFileSync(path, data, { flag: "wx" });
  } catch (error) {
    // A preview and a build can make the same entry at the same moment.
    if (errorCodeOf(error) !== "EEXIST") throw Object.assign(error as Error, { path });
  }
}

/** Each entry opens with its checksum, so one that is damaged or half written is simply absent. */
function load(path: string): Buffer | undefined {
  if (!entryAt(path)?.isFile()) return undefined;
  const bytes = readFileSync(path);
  const body = bytes.subarray(CHECKSUM_BYTES);
  return bytes.toString("latin1", 0, CHECKSUM_BYTES) === hashOf(body) ? body : undefined;
}

const store = (path: string, body: Uint8Array): void => replace(path, Buffer.concat([Buffer.from(hashOf(body)), body]));

/** `.chronicle/`: what is slow to make, and notes from one run to the next. It can be deleted at any time. */
export class Cache {
  readonly folder: string;
  /** Stands for the code that is running. */
  readonly #seal: string;
  readonly #made: string;
  readonly #notes: string;
  readonly #wanted = new Set<string>();

  /** What was made by code with another fingerprint is never found again. */
  constructor(root: string, fingerprint = "") {
    this.folder = ownFolder(join(root, CACHE_FOLDER));
    this.#seal = hashOf(fingerprint);
    this.#made = ownFolder(join(this.folder, "made"));
    this.#notes = ownFolder(join(this.folder, "notes"));
    // It holds drafts' photos and secrets, so it stays out of git whatever the GM's own settings.
    if (!entryAt(join(this.folder, ".gitignore"))) replace(join(this.folder, ".gitignore"), "*\n");
  }

  keyOf(recipe: unknown): string {
    return digest([this.#seal, recipe]);
  }

  /** The same as `make`, but done once for each recipe. */
  keeping(recipe: unknown, make: () => Promise<Uint8Array>): () => Promise<Uint8Array> {
    const key = this.keyOf(recipe);
    this.#wanted.add(key);
    const obtain = async (): Promise<Uint8Array> => {
      const found = load(join(this.#made, key));
      if (found) return found;
      const made = await make();
      store(join(this.#made, key), made);
      return made;
    };
    // The site and a zip can ask at the same moment.
    return sharedMeanwhile(obtain);
  }

  /** Forgets whatever was made that this run had no use for. */
  async prune(): Promise<void> {
    const unwanted = readdirSync(this.#made).filter((key) => !this.#wanted.has(key));
    await Promise.allSettled(unwanted.map((key) => remove(join(this.#made, key))));
  }

  note(name: string): string | undefined {
    return load(join(this.#notes, name))?.toString();
  }

  /** Keeps data with its maps, sets and buffers, for the same code alone to read. */
  pack(name: string, data: unknown): void {
    store(join(this.#notes, name), Buffer.concat([Buffer.from(this.#seal), serialize(data)]));
  }

  unpacked<T>(name: string): T | undefined {
    const bytes = load(join(this.#notes, name));
    const isOurs = bytes?.toString("latin1", 0, this.#seal.length) === this.#seal;
    return isOurs ? deserialize(bytes.subarray(this.#seal.length)) : undefined;
  }

  /** Changes whenever the note does. */
  stampOf(name: string): string | undefined {
    const entry = entryAt(join(this.#notes, name));
    return entry && stampOf(entry);
  }

  forget(name: string): void {
    stubborn.attempt.unlinkSync(join(this.#notes, name));
  }

  writeNote(name: string, note: string): void {
    store(join(this.#notes, name), Buffer.from(note));
  }
}
