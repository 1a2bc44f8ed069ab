import mammoth from "mammoth";
import type { StoryElement, StoryNode } from "../../core/chronicle/story.ts";
import type { WordDocument } from "../../core/input/story/host.ts";
import { element, headingTag, isElement } from "../../core/input/story/nodes.ts";
import { asPrinted } from "./as-printed.ts";
import { digestOf } from "./inline-pictures.ts";

/** As much of mammoth's tree as we read. Whatever else it holds, such as comments, is never looked at. */
interface Part {
  readonly type: string;
  readonly children?: readonly Part[];
  readonly value?: string;
  readonly styleName?: string | null;
  readonly numbering?: { readonly isOrdered: boolean; readonly level: string } | null;
  readonly isBold?: boolean;
  readonly isItalic?: boolean;
  readonly isStrikethrough?: boolean;
  readonly verticalAlignment?: string;
  readonly href?: string;
  readonly checked?: boolean;
  readonly contentType?: string;
  readonly altText?: string;
  readonly notes?: { resolve(reference: Part): { readonly body: readonly Part[] } | null };
  readAsBuffer?(): Promise<Buffer>;
}

export interface WordPicture {
  readonly bytes: Buffer;
  /** The share cut from the left, the top, the right and the bottom. */
  readonly crop: readonly number[];
}

export interface WordFile extends WordDocument {
  readonly pictures: ReadonlyMap<string, WordPicture>;
}

const DEEPEST_LIST = 8;

/** Word has no lists, only paragraphs that are numbered at some level. */
function addItem(blocks: StoryNode[], item: StoryElement, level: number, tag: "ol" | "ul"): void {
  const last = blocks.at(-1);
  const above = isElement(last, /^[ou]l$/) ? last.children.at(-1) : undefined;
  if (level > 0 && isElement(above)) addItem(above.children, item, level - 1, tag);
  else if (isElement(last) && last.tag === tag) last.children.push(item);
  else blocks.push(element(tag, [item]));
}

class Copier {
  readonly pictures = new Map<string, WordPicture>();
  hasLostDrawings = false;
  readonly #document: Part;

  constructor(document: Part) {
    this.#document = document;
  }

  async all(parts: readonly Part[] = [], isInline = false): Promise<StoryNode[]> {
    const nodes: StoryNode[] = [];
    for (const part of parts) {
      const { type, numbering, styleName, children } = part;
      const level = /^(?:heading|titre) ?(\d)$|^tit[lr]e$/i.exec(styleName ?? "");
      if (type !== "paragraph") nodes.push(...(await this.#one(part)));
      else if (isInline) nodes.push(...(nodes.length > 0 ? [element("br")] : []), ...(await this.all(children)));
      else if (level) nodes.push(element(headingTag(Number(level[1] ?? 1)), await this.all(children)));
      else if (!numbering) nodes.push(element("p", await this.all(children)));
      else {
        const depth = Math.min(Number(numbering.level), DEEPEST_LIST);
        addItem(nodes, element("li", await this.all(children)), depth, numbering.isOrdered ? "ol" : "ul");
      }
    }
    return nodes;
  }

  async #one(part: Part): Promise<StoryNode[]> {
    switch (part.type) {
      case "text":
        return [part.value ?? ""];
      case "tab":
        return [" "];
      case "break":
        return [element("br")];
      case "checkbox":
        return [part.checked ? "☑ " : "☐ "];
      case "run": {
        const styles = {
          strong: part.isBold,
          em: part.isItalic,
          del: part.isStrikethrough,
          sup: part.verticalAlignment === "superscript",
        };
        const tags = (Object.keys(styles) as (keyof typeof styles)[]).filter((tag) => styles[tag]);
        const nodes = await this.all(part.children);
        return part.children?.some(({ type }) => type === "image" || type === "noteReference")
          ? nodes
          : tags.reduce((inside, tag) => [element(tag, inside)], nodes);
      }
      case "hyperlink":
        return [{ kind: "link", href: part.href ?? "", children: await this.all(part.children) }];
      case "noteReference":
        return [" [", ...(await this.all(this.#document.notes?.resolve(part)?.body, true)), "]"];
      case "table":
        return [element("table", [element("tbody", await this.all(part.children))])];
      case "tableRow":
        return [element("tr", await this.all(part.children))];
      case "tableCell":
        return [element("td", await this.all(part.children, true))];
      case "image":
        return this.#picture(part);
      default:
        return [];
    }
  }

  async #picture(part: Part): Promise<StoryNode[]> {
    const format = /^image\/(png|jpe?g|gif|webp|tiff|heic)$/.exec(part.contentType ?? "")?.[1];
    // One that is only linked to lies on somebody's disk, and mammoth refuses to fetch it.
    const bytes = format ? await part.readAsBuffer?.().catch(() => undefined) : undefined;
    this.hasLostDrawings ||= !bytes;
    if (!bytes) return [];
    const crop = (/^crop (.*)/.exec(part.altText ?? "")?.[1]?.split(" ") ?? []).map((share) => Number(share) / 1e5);
    const file = `${digestOf(digestOf(bytes) + crop)}.${format}`;
    this.pictures.set(file, { bytes, crop });
    return [{ kind: "photo", photo: { file } }];
  }
}

export async function readWord(docx: Uint8Array): Promise<WordFile> {
  let document: Part = { type: "document" };
  const transformDocument = (read: Part): Part => {
    document = read;
    // It is the tree that we want, and no HTML.
    return { ...read, children: [] };
  };
  await mammoth.convertToHtml({ buffer: asPrinted(docx) }, { transformDocument, includeEmbeddedStyleMap: false });
  const copier = new Copier(document);
  const story = await copier.all(document.children);
  return { story, pictures: copier.pictures, hasLostDrawings: copier.hasLostDrawings };
}
