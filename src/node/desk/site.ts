import { EventEmitter } from "node:events";
import type { Language } from "../../core/language/phrase.ts";
import { hashOf } from "../build/memory/digest.ts";
import type { SiteFile } from "../build/site-file.ts";
import { withSiteLock } from "../campaigns/site-lock.ts";
import { History } from "./changes/history.ts";
import { Sources } from "./changes/sources.ts";
import { Roles } from "./secrets.ts";

/** The folder that a desk is open on. It tells of each new version of its files, and remembers nothing past one. */
export class OpenSite extends EventEmitter<{ version: [string] }> {
  readonly root: string;
  /** The machine's, spoken until there is a campaign. */
  readonly language: Language;
  readonly sources: Sources;
  readonly history: History;
  readonly roles: Roles;
  /** The map's picture and the players' arms, by their addresses on the site. */
  readonly pictures = new Map<string, SiteFile>();
  previewUrl = "";
  #version = "";
  #known = new Map<string, Promise<unknown>>();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(root: string, language: Language) {
    super();
    this.root = root;
    this.language = language;
    this.sources = new Sources(root);
    this.history = new History(root, this.sources);
    this.roles = new Roles(root);
    // One for each open tab.
    this.setMaxListeners(0);
  }

  get version(): string {
    return this.#version;
  }

  /** Looks at the disk, and gives the version of what is there. */
  look(): string {
    const version = hashOf([...this.sources.stamps()].join());
    if (version !== this.#version) {
      this.#version = version;
      this.#known = new Map();
      this.emit("version", version);
    }
    return version;
  }

  /** Works something out once for each version of the files. */
  remembered<T>(key: string, work: () => Promise<T>): Promise<T> {
    const known = this.#known;
    const result = (known.get(key) as Promise<T> | undefined) ?? work();
    known.set(key, result);
    // A failure may pass, as when an antivirus lets go of a file.
    result.catch(() => known.delete(key));
    return result;
  }

  /** Settles once the actions under way are done. */
  get idle(): Promise<unknown> {
    return this.#writing;
  }

  /** After every action before it, and while no command is writing. */
  alone<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#writing.then(() => withSiteLock(this.root, work, () => {}));
    this.#writing = done.catch(() => {});
    return done;
  }
}
