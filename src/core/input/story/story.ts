import type { MdastNode } from "satteri";
import type { Story, StoryNode, Tag } from "../../chronicle/story.ts";
import type { Body } from "../comments.ts";
import { type Prose, withoutComments } from "../comments.ts";
import { LIMITS } from "../limits.ts";
import { says } from "../messages/story.ts";
import { attempt, error, type Position, type Problem, Unreadable, warning } from "../problem.ts";
import { componentOf } from "./components.ts";
import { footnotesUsed } from "./footnotes.ts";
import { hrefOf } from "./links.ts";
import { checkLength, parse, refuseCode, restored } from "./parse.ts";
import { photoAt, type Scope } from "./scope.ts";

type NodeOf<Type extends MdastNode["type"]> = Extract<MdastNode, { type: Type }>;

const TAGS: Partial<Record<MdastNode["type"], Tag>> = {
  emphasis: "em",
  strong: "strong",
  delete: "del",
  blockquote: "blockquote",
  thematicBreak: "hr",
  break: "br",
};
/** The page's own title is its only `h1`. */
const HEADINGS: readonly Tag[] = ["h2", "h2", "h3"];
const BLOCKS = new Set(["photo", "gallery", "map", "standings"]);

const element = (tag: Tag, children: StoryNode[]): StoryNode => ({ kind: "element", tag, children });
const isBlank = (node: StoryNode): boolean => typeof node === "string" && node.trim() === "";

/** A paragraph is closed before a picture and opened again after it, since it cannot hold a figure. */
function paragraphs(nodes: StoryNode[]): StoryNode[] {
  const blocks: StoryNode[] = [];
  let run: StoryNode[] = [];
  const close = (): void => {
    if (!run.every(isBlank)) blocks.push(element("p", run));
    run = [];
  };
  for (const node of nodes) {
    if (typeof node === "string" || !BLOCKS.has(node.kind)) run.push(node);
    else {
      close();
      blocks.push(node);
    }
  }
  close();
  return blocks;
}

/** Copies Markdown's tree into ours, which has no place for HTML or code. */
class Reader {
  readonly #prose: Prose;
  readonly #scope: Scope;
  readonly #problems: Problem[];
  readonly #definitions = new Map<string, NodeOf<"definition">>();
  #footnotes: ReadonlySet<MdastNode> = new Set();
  #depth = 0;
  #insets = 0;

  constructor(prose: Prose, scope: Scope, problems: Problem[]) {
    this.#prose = prose;
    this.#scope = scope;
    this.#problems = problems;
  }

  story(root: MdastNode): Story {
    for (const node of "children" in root ? root.children : []) {
      if (node.type === "definition") this.#definitions.set(node.identifier, node);
    }
    if (this.#prose.text.includes("[^")) this.#footnotes = footnotesUsed(root);
    return this.#children(root);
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
    return nodes;
  }

  #node(node: MdastNode, parent: MdastNode): StoryNode | StoryNode[] {
    switch (node.type) {
      case "text":
        refuseCode(node.value, this.#prose, node.position?.start.offset ?? 0);
        return restored(node.value);
      case "html":
        return parent.type === "root" ? element("p", [restored(node.value)]) : restored(node.value);
      case "inlineCode":
        return element("code", [restored(node.value)]);
      case "code":
        return element("pre", [restored(node.value)]);
      case "paragraph":
        return parent.type === "listItem" && !parent.spread ? this.#children(node) : paragraphs(this.#children(node));
      case "heading":
        return element(HEADINGS[node.depth - 1] ?? "h4", this.#children(node));
      case "list": {
        const children = this.#children(node);
        return node.ordered
          ? { kind: "element", tag: "ol", start: node.start ?? 1, children }
          : element("ul", children);
      }
      case "listItem":
        return element("li", [...(node.checked == null ? [] : [node.checked ? "☑ " : "☐ "]), ...this.#children(node)]);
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

  #table({ children: rows }: NodeOf<"table">): StoryNode {
    const [head, ...body] = rows.map((row, index) =>
      element(
        "tr",
        row.children.map((cell) => element(index === 0 ? "th" : "td", this.#children(cell))),
      ),
    );
    return element("table", [element("thead", head ? [head] : []), element("tbody", body)]);
  }

  #link(node: MdastNode, url: string, children: StoryNode[]): StoryNode | StoryNode[] {
    const position = this.#spot(node);
    const href = hrefOf(position, restored(url), this.#scope);
    if (href) return { kind: "link", href, children };
    this.#problems.push(warning(position, says.badLink({ url })));
    return children;
  }

  /** A picture on another site becomes a link: no request leaves ours. */
  #image(node: MdastNode, url: string, caption: string | null | undefined): StoryNode | StoryNode[] {
    if (/^(?:[a-z]{2,}:|\/)/i.test(url)) return this.#link(node, url, [restored(caption || url)]);
    return { kind: "photo", photo: photoAt(this.#spot(node), url, restored(caption ?? ""), this.#scope) };
  }
}

export function readStory(body: Body | undefined, scope: Scope, problems: Problem[]): Story {
  if (!body || body.source.text.slice(body.start).trim() === "") return [];
  const story = attempt(problems, () => {
    checkLength(body);
    const prose = withoutComments(body);
    return new Reader(prose, scope, problems).story(parse(prose, /\.mdx$/i.test(body.source.path), scope.parser));
  });
  return story ?? [];
}

/** Only links, pictures, comments, components and code can be wrong: plain prose is not worth parsing to check it. */
export function checkStory(body: Body | undefined, scope: Scope, problems: Problem[]): void {
  const text = body?.source.text.slice(body.start) ?? "";
  const isSuspect = text.length > LIMITS.marks || /[[<{]|^(?:import|export|[\s\d.)>*+-]{30})|[*_~]{30}/m.test(text);
  if (isSuspect) readStory(body, scope, problems);
}
