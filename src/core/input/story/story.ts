import type { MdastNode } from "satteri";
import type { Story, StoryNode, Tag } from "../../chronicle/story.ts";
import { partsOf } from "../files/names.ts";
import { LIMITS } from "../limits.ts";
import { says } from "../messages/story.ts";
import { isForTheGm, isGmsOwn } from "../notes/privacy.ts";
import { attempt, error, type Position, type Problem, Unreadable, warning } from "../problem.ts";
import type { Body } from "../secrets/comments.ts";
import { type Prose, withoutComments } from "../secrets/comments.ts";
import { componentOf } from "./components.ts";
import { footnotesUsed } from "./footnotes.ts";
import { fromHtml } from "./html.ts";
import { MASK, type Masked, withMasks } from "./masks.ts";
import { depths, element, headingTag, isBlank, isElement, paragraphs } from "./nodes.ts";
import {
  anchored,
  asksForName,
  callout,
  highlighted,
  isPrivateCallout,
  isQuery,
  outsideSections,
  quotation,
  withLoneAnchors,
} from "./obsidian.ts";
import { checkLength, parse, refuseCode, restored } from "./parse.ts";
import { References } from "./references.ts";
import type { Scope } from "./scope.ts";

type NodeOf<Type extends MdastNode["type"]> = Extract<MdastNode, { type: Type }>;

const TAGS: Partial<Record<MdastNode["type"], Tag>> = {
  emphasis: "em",
  strong: "strong",
  delete: "del",
  thematicBreak: "hr",
  break: "br",
};
/** Obsidian breaks a line wherever its writer did. One that goes on in lower case was only wrapped by an editor. */
const LINE_BREAK = /\r?\n(?!\p{Ll}|\^)/u;

/** Copies Markdown's tree into ours, which has no place for HTML or code. */
class Reader {
  readonly #prose: Prose;
  readonly #unmasked: Prose;
  readonly #masks: readonly Masked[];
  readonly #scope: Scope;
  readonly #problems: Problem[];
  readonly #references: References;
  readonly #definitions = new Map<string, NodeOf<"definition">>();
  #footnotes: ReadonlySet<MdastNode> = new Set();
  #depth = 0;
  #insets = 0;
  #queries = 0;

  constructor({ prose, unmasked, masks }: ReturnType<typeof withMasks>, scope: Scope, problems: Problem[]) {
    this.#prose = prose;
    this.#unmasked = unmasked;
    this.#masks = masks;
    this.#scope = scope;
    this.#problems = problems;
    this.#references = new References(scope, problems);
  }

  story(whole: MdastNode): Story {
    const blocks = outsideSections("children" in whole ? whole.children : [], (...heading) => this.#hides(...heading));
    const root = { ...whole, children: blocks } as MdastNode;
    for (const node of blocks) {
      if (node.type === "definition") this.#definitions.set(node.identifier, node);
    }
    if (this.#prose.text.includes("[^")) this.#footnotes = footnotesUsed(root);
    return this.#children(root);
  }

  #hides(title: string, heading: MdastNode): boolean {
    const position = this.#spot(heading);
    const isPage = /^pages\//i.test(this.#scope.folder.fileOf(position.source));
    const isPrivate = (isPage ? isGmsOwn : isForTheGm)(title);
    if (isPrivate) this.#problems.push(warning(position, says.privateSection({ title })));
    return isPrivate;
  }

  #spot(node: MdastNode): Position {
    return this.#prose.positionAt(node.position?.start.offset ?? 0);
  }

  #children(parent: MdastNode): StoryNode[] {
    if (!("children" in parent)) return [];
    if (this.#depth >= LIMITS.nesting) throw new Unreadable(error(this.#spot(parent), says.tooDeep()));
    this.#depth++;
    const nodes = parent.children.flatMap((node) => attempt(this.#problems, () => this.#node(node, parent)) ?? []);
    this.#depth--;
    return withLoneAnchors(highlighted(nodes));
  }

  /** As it was typed, where nothing is to be made of it. */
  #verbatim(text: string): string {
    return restored(text.replace(MASK, (_, number: string) => this.#masks[Number(number)]?.typed ?? ""));
  }

  #text(text: string): StoryNode[] {
    const lines = this.#scope.isLenient ? text.split(LINE_BREAK) : [text];
    return lines.flatMap((line, number) => [
      ...(number > 0 ? [element("br")] : []),
      ...line.split(MASK).flatMap((piece, index) => (index % 2 ? this.#masked(Number(piece)) : restored(piece) || [])),
    ]);
  }

  #masked(number: number): StoryNode[] {
    const { typed = "", offset = 0 } = this.#masks[number] ?? {};
    const [words, position] = [restored(typed), this.#unmasked.positionAt(offset)];
    return words.startsWith("<")
      ? fromHtml(words, position, this.#references)
      : this.#references.wikilink(position, words);
  }

  #node(node: MdastNode, parent: MdastNode): StoryNode | StoryNode[] {
    if (isPrivateCallout(node)) return [];
    switch (node.type) {
      case "text":
        refuseCode(node.value, this.#prose, node.position?.start.offset ?? 0);
        return this.#text(node.value);
      case "html":
        return parent.type === "root" ? paragraphs(this.#text(node.value)) : this.#text(node.value);
      case "inlineCode":
        return this.#code(node, this.#verbatim(node.value));
      case "code":
        return node.lang?.startsWith("ad-") ? this.#admonition(node) : element("pre", [this.#verbatim(node.value)]);
      case "blockquote":
        return quotation(this.#children(node));
      case "paragraph":
        if (parent.type === "listItem" && !parent.spread) return this.#children(node);
        return paragraphs(this.#children(node)).map((block) => (isElement(block, /^p$/) ? anchored(block) : block));
      case "heading": {
        const heading = anchored(element(headingTag(node.depth), this.#children(node)));
        depths.set(heading, node.depth);
        return isBlank(heading) ? [] : heading;
      }
      case "list": {
        const children = this.#children(node);
        return node.ordered
          ? { kind: "element", tag: "ol", start: node.start ?? 1, children }
          : element("ul", children);
      }
      case "listItem": {
        const children = [...(node.checked == null ? [] : [node.checked ? "☑ " : "☐ "]), ...this.#children(node)];
        const nested = isElement(children.at(-1), /^[uo]l$/) ? children.splice(-1) : [];
        const item = anchored(element("li", children));
        return { ...item, children: [...item.children, ...nested] };
      }
      case "table":
        return this.#table(node);
      case "link":
        return this.#link(node, node.url, this.#children(node));
      case "linkReference":
        return this.#link(node, this.#definitions.get(node.identifier)?.url ?? "", this.#children(node));
      case "image":
        return this.#image(node, node.url, node.title || node.alt);
      case "imageReference":
        return this.#image(node, this.#definitions.get(node.identifier)?.url ?? "", node.alt);
      case "footnoteReference":
        return element("sup", [node.identifier]);
      case "footnoteDefinition":
        if (!this.#footnotes.has(node)) return [];
        return element("blockquote", [element("sup", [node.identifier]), ...this.#children(node)]);
      case "mdxJsxFlowElement":
      case "mdxJsxTextElement":
        return this.#component(node);
      case "mdxFlowExpression":
      case "mdxTextExpression":
        throw new Unreadable(error(this.#spot(node), says.noCode()));
      default: {
        const tag = TAGS[node.type];
        return tag ? element(tag, this.#children(node)) : this.#children(node);
      }
    }
  }

  #component(node: NodeOf<"mdxJsxFlowElement" | "mdxJsxTextElement">): StoryNode | StoryNode[] {
    const component = componentOf(node, this.#children(node), this.#spot(node), this.#scope);
    if (["map", "standings"].includes(component.kind) && this.#insets++ === LIMITS.insets) {
      this.#problems.push(error(this.#spot(node), says.tooManyInsets({ most: LIMITS.insets })));
    }
    return node.type === "mdxJsxFlowElement" ? paragraphs([component]) : component;
  }

  #code(node: MdastNode, code: string): StoryNode | StoryNode[] {
    if (asksForName(code)) return restored(partsOf(this.#scope.folder.fileOf(this.#spot(node).source)).name);
    if (!isQuery(code)) return element("code", [code]);
    this.#queries++;
    return [];
  }

  /** A callout written as a block of code, as an older plugin has them. */
  #admonition(node: NodeOf<"code">): StoryNode[] {
    const [options = ""] = /^(?:(?:title|collapse|icon|color):.*\n?)*/.exec(node.value) ?? [];
    const position = this.#spot(node);
    const inner = parse(
      { text: node.value.slice(options.length), positionAt: () => position },
      false,
      this.#scope.parser,
    );
    return callout(
      node.lang?.slice(3) ?? "",
      this.#text(/^title: *(.*)/m.exec(options)?.[1] ?? ""),
      this.#children(inner),
    );
  }

  #table({ children: rows }: NodeOf<"table">): StoryNode | StoryNode[] {
    const [head = [], ...body] = rows.map((row, index) => {
      const before = this.#queries;
      const cells = row.children.map((cell) => element(index === 0 ? "th" : "td", this.#children(cell)));
      // A label is no use without the answer to its query.
      const isUnanswered = this.#queries > before && cells.slice(1).every(isBlank);
      return isUnanswered || (index === 0 && cells.every(isBlank)) ? [] : [element("tr", cells)];
    });
    if (body.length > 0 && body.flat().length === 0) return [];
    return element("table", [element("thead", head), element("tbody", body.flat())]);
  }

  #link(node: MdastNode, url: string, children: StoryNode[]): StoryNode[] {
    return this.#references.link(this.#spot(node), this.#verbatim(url), children);
  }

  #image(node: MdastNode, url: string, caption: string | null | undefined): StoryNode[] {
    return this.#references.picture(this.#spot(node), this.#verbatim(url), this.#verbatim(caption ?? ""));
  }
}

export function readStory(body: Body | undefined, scope: Scope, problems: Problem[]): Story {
  if (!body || body.source.text.slice(body.start).trim() === "") return [];
  const story = attempt(problems, () => {
    checkLength(body);
    const masked = withMasks(withoutComments(body));
    return new Reader(masked, scope, problems).story(
      parse(masked.prose, /\.mdx$/i.test(body.source.path), scope.parser),
    );
  });
  return story ?? [];
}

/** Only links, pictures, comments, components and code can be wrong: plain prose is not worth parsing to check it. */
export function checkStory(body: Body | undefined, scope: Scope, problems: Problem[]): void {
  const text = body?.source.text.slice(body.start) ?? "";
  const isSuspect =
    text.length > LIMITS.marks || /[[<{]|^(?:import|export|#.*\b(?:GM|DM|MJ)|[\s\d.)>*+-]{30})|[*_~]{30}/m.test(text);
  if (isSuspect) readStory(body, scope, problems);
}
