import { mkdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { caseless } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { Cache } from "../../build/memory/cache.ts";
import { digest } from "../../build/memory/digest.ts";
import { foldersAbove, liesIn } from "../../files/enclosing-folders.ts";
import { entryAt } from "../../files/paths.ts";
import { replaceFile, streamToFile } from "../../files/replace.ts";
import { siteOf } from "../locate.ts";
import { says } from "../messages/export.ts";

function sizeAndTimeOf(path: string): string | undefined {
  const entry = entryAt(path);
  return entry?.isFile() ? [entry.size, entry.mtimeNs].join() : undefined;
}

/** Where an export goes. All that it may replace is the same export as it was last written, untouched since. */
export class OutFile {
  readonly #path: string;
  readonly #cache: Cache;
  readonly #note: string;

  constructor(path: string, campaign: string, format: string) {
    if (liesIn(["content"], path)) throw new Refusal(says.amongSources({ file: path }));
    const names = [path, ...foldersAbove(path)].map((each) => caseless(basename(each)));
    if (names.includes(".git") || /^\.git(?:ignore|attributes|modules)$/.test(names[0] ?? "")) {
      throw new Refusal(says.gitsOwn({ file: path }));
    }
    if (entryAt(path)?.isDirectory()) throw new Refusal(says.isAFolder({ file: path }));
    this.#path = path;
    this.#cache = new Cache(siteOf(campaign));
    this.#note = `export-${digest([path, campaign, format])}`;
  }

  #makeRoom(): void {
    const entry = entryAt(this.#path);
    const isFree =
      !entry || (entry.isFile() && (entry.size === 0n || this.#cache.note(this.#note) === sizeAndTimeOf(this.#path)));
    if (!isFree) throw new Refusal(says.inTheWay({ file: this.#path }));
    mkdirSync(dirname(this.#path), { recursive: true });
  }

  #done(): void {
    this.#cache.writeNote(this.#note, sizeAndTimeOf(this.#path) ?? "");
  }

  write(data: string | Uint8Array): void {
    const [entry, bytes] = [entryAt(this.#path), Buffer.from(data)];
    const isThere = entry?.isFile() && Number(entry.size) === bytes.length && readFileSync(this.#path).equals(bytes);
    if (!isThere) this.#makeRoom();
    replaceFile(this.#path, bytes);
    this.#done();
  }

  /** For the GM's eyes only. The data is asked for once it has somewhere to go. */
  async stream(open: () => AsyncIterable<Uint8Array>): Promise<void> {
    this.#makeRoom();
    await streamToFile(this.#path, open(), 0o600);
    this.#done();
  }
}
