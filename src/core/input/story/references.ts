import type { StoryNode } from "../../chronicle/story.ts";
import { isDocument, isPicture, isStory, isYaml, partsOf } from "../files/names.ts";
import { EPILOGUE } from "../files/strays.ts";
import { LIMITS } from "../limits.ts";
import { says } from "../messages/notes.ts";
import { says as ofStory } from "../messages/story.ts";
import { attempt, type Position, type Problem, Unreadable, warning } from "../problem.ts";
import { anchorFor, decoded, hrefOf, isWeb } from "./links.ts";
import { element, sectionOf } from "./nodes.ts";
import { photoAt, type Scope } from "./scope.ts";

/** The host puts a digest in place of a picture that a file holds as text. */
const INLINE_PICTURE = /^data:image\/(\w+);digest,(\w+)$/;
/** Obsidian's `|300`, `|300x200`, and the words by which its themes place a picture. */
const SIZE = /^\s*(\d+)(?:x\d+)?\s*$/;
const PLACING =
  /^(?:\s*\b(?:left|right|cent(?:er|re)|cover|banner|portrait|[hw]s?-?(?:micro|tiny|small|med|tall|full)))+\s*$/;

function parted(target: string): [name: string, anchor: string] {
  const [name = "", ...fragment] = target.split("#");
  return [name.trim().replaceAll("\\", "/"), anchorFor(fragment.join("#"))];
}

/** Follows what one story refers to: addresses, files, pictures and other notes. Nothing unpublished comes back. */
export class References {
  readonly #scope: Scope;
  readonly #problems: Problem[];
  readonly #warned = new Set<string>();
  #embeds = 0;

  constructor(scope: Scope, problems: Problem[]) {
    this.#scope = scope;
    this.#problems = problems;
  }

  warnOnce(about: string, problem: Problem): void {
    if (!this.#warned.has(about)) this.#problems.push(problem);
    this.#warned.add(about);
  }

  /** `[words](url)`. */
  link(position: Position, url: string, children: StoryNode[]): StoryNode[] {
    const [name, anchor] = parted(url);
    if (url.startsWith("#")) return this.#toHeading(position, url, anchor, children);
    const isFile = !isWeb(url) && (isStory(name) || isYaml(name) || !/^\/|\/$/.test(name));
    const file = isFile ? this.#find(decoded(name), position) : undefined;
    if (file || (isFile && isStory(name) && !name.startsWith("/")))
      return this.#toFile(position, url, file, anchor, children);
    const href = hrefOf(url, this.#scope.address);
    if (href?.startsWith("/")) return this.#within(position, url, href, children);
    if (href) return [{ kind: "link", href, children }];
    this.#problems.push(warning(position, ofStory.badLink({ url: url.slice(0, 100) })));
    return children;
  }

  /** `[[Note#Heading|words]]`, or the same after a `!`. */
  wikilink(position: Position, typed: string): StoryNode[] {
    const [target = "", ...rest] = typed.replace(/^!?\[\[|\]\]$/g, "").split(/\\?\|/);
    const [[name, anchor], alias] = [parted(target), rest.join("|").trim()];
    if (isPicture(name)) return this.picture(position, name, alias, { mayLack: true });
    const { library, folder } = this.#scope;
    const file = name ? (this.#find(name, position) ?? library.aliased(name)) : folder.fileOf(position.source);
    if (typed.startsWith("!")) return this.#embed(position, target, file, anchor);
    // Of a note that may be private, the page shows neither the folder nor the heading.
    const heading = !name || (file && this.#pageOf(file)) ? /#([^#^][^#]*)$/.exec(target)?.[1] : undefined;
    const words = [alias || [partsOf(name).base.replace(/\.mdx?$/i, ""), heading].filter(Boolean).join(" › ") || "↑"];
    return name
      ? this.#toFile(position, target, file, anchor, words)
      : this.#toHeading(position, target, anchor, words);
  }

  /** A picture on another site becomes a link: no request leaves ours. */
  picture(position: Position, url: string, label: string, { mayLack = this.#scope.isLenient } = {}): StoryNode[] {
    const { folder, photos, host } = this.#scope;
    const parts = label.split("|");
    const width = Number(
      parts.map((part) => SIZE.exec(part)?.[1]).findLast((size, index) => size && (mayLack || index > 0)),
    );
    const caption = parts
      .filter((part, index) => part && !((mayLack || index > 0) && (SIZE.test(part) || PLACING.test(part))))
      .join("|");
    const shown = (file: string): StoryNode[] => [
      { kind: "photo", photo: { file, ...(caption && { caption }), ...(width > 0 && width < 1e4 && { width }) } },
    ];
    const [, format, digest] = INLINE_PICTURE.exec(url) ?? [];
    if (digest) {
      const file = `${folder.fileOf(position.source)}/${digest}.${format}`;
      photos.add(file);
      return shown(file);
    }
    if (url.startsWith("data:")) return this.#leftOut(position, "data:…");
    if (isWeb(url) || (url.startsWith("/") && host.hasFile(decoded(url))))
      return this.link(position, url, [caption || url]);
    const [name, anchor] = parted(url);
    if (isStory(name)) return this.#embed(position, url, this.#find(decoded(name), position), anchor);
    const faults: Problem[] = [];
    const photo = attempt(faults, () => photoAt(position, isPicture(name) ? name : url, undefined, this.#scope));
    if (photo) return shown(photo.file);
    if (!mayLack) throw new Unreadable(faults);
    for (const { message } of faults) this.warnOnce(url, warning(position, message));
    return [];
  }

  #find(name: string, { source }: Position): string | undefined {
    return this.#scope.library.find(name, this.#scope.folder.fileOf(source));
  }

  #pageOf(file: string): string | undefined {
    const { library, address, isDraft } = this.#scope;
    const campaign = `/${address.split("/")[1]}`;
    const note = library.noteAt(file);
    if (!note || (note.isDraft && !isDraft) || note.slug === EPILOGUE) return undefined;
    return `${campaign}/pages/${note.slug}/`;
  }

  /** Turns, reports and the epilogue may be published later than what links to them. */
  #awaitedAt(file: string): string | undefined {
    const campaign = `/${this.#scope.address.split("/")[1]}`;
    const turn = /^turns\/[^/\d]*(\d+)[^/]*$/i.exec(file)?.[1];
    if (turn && (isStory(file) || isYaml(file))) return `${campaign}/turns/${Number(turn)}/`;
    if (/^reports\//i.test(file) && (isStory(file) || isDocument(file)))
      return `${campaign}/reports/${encodeURIComponent(file)}`;
    return this.#scope.library.noteAt(file)?.slug === EPILOGUE ? `${campaign}/epilogue/` : undefined;
  }

  #toFile(
    position: Position,
    name: string,
    file: string | undefined,
    anchor: string,
    children: StoryNode[],
  ): StoryNode[] {
    const page = file && (this.#pageOf(file) ?? this.#awaitedAt(file));
    if (page) return this.#within(position, name, anchor ? `${page}#${anchor}` : page, children);
    this.warnOnce(name, warning(position, (file && isStory(file) ? says.unpublished : says.deadLink)({ name })));
    return children;
  }

  #toHeading(position: Position, name: string, anchor: string, children: StoryNode[]): StoryNode[] {
    const href = `${this.#scope.address}#${anchor}`;
    const link = this.#within(position, name, href, children);
    return this.#scope.embed ? [{ kind: "link", href: `#${anchor}`, children }] : link;
  }

  #within({ source, offset }: Position, name: string, href: string, children: StoryNode[]): StoryNode[] {
    this.#scope.links.push({ source, offset, name, href });
    return [{ kind: "link", href, children }];
  }

  #leftOut(position: Position, name: string): StoryNode[] {
    this.warnOnce(name, warning(position, says.notShown({ name })));
    return [];
  }

  /** A note, or a part of it, shown within another. What that one embeds in its turn is only linked to. */
  #embed(position: Position, name: string, file: string | undefined, anchor: string): StoryNode[] {
    const page = file && this.#pageOf(file);
    if (!file || !isStory(file)) return this.#leftOut(position, name);
    if (!page) {
      this.warnOnce(name, warning(position, (this.#awaitedAt(file) ? says.notShown : says.unpublished)({ name })));
      return [];
    }
    const link = this.#toFile(position, name, file, anchor, [partsOf(file).name.normalize("NFC")]);
    const story = this.#embeds++ < LIMITS.insets ? this.#scope.embed?.(file) : undefined;
    const shown = story && anchor ? sectionOf(story, anchor) : story;
    return shown ? [{ ...element("aside", [element("header", link), ...shown]), tone: "embed" }] : link;
  }
}
