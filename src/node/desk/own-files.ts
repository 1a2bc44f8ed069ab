import { readdirSync, readFileSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import type * as z from "zod";
import { CACHE_FOLDER, Cache } from "../build/memory/cache.ts";
import { entryAt, ownFolder } from "../files/paths.ts";
import { replaceFile } from "../files/replace.ts";

/** A folder of `.chronicle/` in which the desk keeps what is no part of a campaign. It is made when first written in. */
export class OwnFiles {
  readonly #root: string;
  readonly #name: string;
  readonly #folder: string;

  constructor(root: string, name: string) {
    this.#root = root;
    this.#name = `desk-${name}`;
    this.#folder = join(root, CACHE_FOLDER, this.#name);
  }

  /** A link in its place, or in the cache's, is not followed. */
  get #exists(): boolean {
    return [dirname(this.#folder), this.#folder].every((path) => entryAt(path)?.isDirectory());
  }

  names(): string[] {
    return this.#exists ? readdirSync(this.#folder) : [];
  }

  has(name: string): boolean {
    return this.#exists && entryAt(join(this.#folder, name))?.isFile() === true;
  }

  bytes(name: string): Buffer | undefined {
    return this.has(name) ? readFileSync(join(this.#folder, name)) : undefined;
  }

  /** One that is damaged is simply absent. */
  data<T>(name: string, schema: z.ZodType<T>): T | undefined {
    const text = this.bytes(name)?.toString();
    try {
      return text ? schema.parse(JSON.parse(text)) : undefined;
    } catch {
      return undefined;
    }
  }

  /** They may hold secrets, so no other user of the machine can read them. */
  write(name: string, content: string | Uint8Array): void {
    replaceFile(join(ownFolder(join(new Cache(this.#root).folder, this.#name)), name), content, 0o600);
  }

  remove(name: string): void {
    if (this.has(name)) unlinkSync(join(this.#folder, name));
  }
}
