import { deserialize, serialize } from "node:v8";
import { Refusal } from "../../../core/language/refusal.ts";
import { errorCodeOf } from "../../files/paths.ts";
import { says } from "../messages/output.ts";
import { Cache } from "./cache.ts";
import { codeFingerprint } from "./fingerprint.ts";
import { type Outline, outlineOf, standIn } from "./stand-in.ts";

type Lists<T> = Readonly<Record<string, readonly T[]>>;

/** Plain data, of which little is needed at a time. */
interface Shelved<Front, Back, Records extends Lists<object>> {
  /** Tells it from whatever else has been kept under its name. */
  readonly version: string;
  readonly front: Front;
  /** Unpacked each time that it is asked for. */
  readonly back: Back;
  /** Each comes back as a stand-in. */
  readonly records: Records;
}

/** It is kept in two notes. This one is always read; the other, its bulk, seldom. */
interface Head<Front> {
  readonly version: string;
  readonly front: Front;
  readonly outlines: Lists<Outline>;
  readonly stampOfBulk: string | undefined;
}

/** Each part is packed by itself, to be unpacked by itself. */
interface Bulk {
  readonly version: string;
  readonly back: Buffer;
  readonly records: Lists<Buffer>;
}

const mapLists = <From, To>(lists: Lists<From>, change: (item: From, list: string, index: number) => To): Lists<To> =>
  Object.fromEntries(
    Object.entries(lists).map(([list, items]) => [list, items.map((item, index) => change(item, list, index))]),
  );

/** Keeps bulky data in a site's cache, and reads back only what is looked into. It may lose anything. */
export class Shelf {
  readonly #root: string;
  #cache: Cache | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  put(name: string, { version, front, back, records }: Shelved<unknown, unknown, Lists<object>>): void {
    this.#ifAllowed((cache) => {
      const bulk: Bulk = { version, back: serialize(back), records: mapLists(records, serialize) };
      cache.pack(`${name}-bulk`, bulk);
      const [outlines, stampOfBulk] = [mapLists(records, outlineOf), cache.stampOf(`${name}-bulk`)];
      cache.pack(name, { version, front, outlines, stampOfBulk } satisfies Head<unknown>);
    });
  }

  get<Front, Back, Records extends Lists<object>>(name: string): Shelved<Front, Back, Records> | undefined {
    return this.#ifAllowed((cache) => {
      const head = cache.unpacked<Head<Front>>(name);
      if (!head || head.stampOfBulk !== cache.stampOf(`${name}-bulk`)) return undefined;
      let read: Bulk | undefined;
      const bulk = (): Bulk => {
        read ??= cache.unpacked<Bulk>(`${name}-bulk`);
        if (read?.version === head.version) return read;
        cache.forget(name);
        throw new Refusal(says.cacheChanged(), cache.folder);
      };
      const records = mapLists(head.outlines, (outline, list, index) =>
        standIn<object>(outline, () => deserialize(bulk().records[list]?.[index] as Buffer)),
      );
      return {
        version: head.version,
        front: head.front,
        get back() {
          return deserialize(bulk().back);
        },
        records: records as Records,
      };
    });
  }

  /** A site that cannot be written to is only slower to read. */
  #ifAllowed<T>(act: (cache: Cache) => T): T | undefined {
    try {
      this.#cache ??= new Cache(this.#root, codeFingerprint());
      return act(this.#cache);
    } catch (thrown) {
      if (errorCodeOf(thrown)) return undefined;
      throw thrown;
    }
  }
}
