import { createRequire } from "node:module";
import type { MdastNode } from "satteri";
import { says } from "../messages/story.ts";
import { error, Unreadable } from "../problem.ts";
import type { Prose } from "./comments.ts";

/** Stands in for a `<` that opens none of our components, so that MDX leaves HTML and "a < b" as text. */
const LESS_THAN = "\ue000";

export const restored = (text: string): string =>
  text.replaceAll(LESS_THAN, "<").replaceAll("\r\n", "\n").normalize("NFC");

let satteri: typeof import("satteri") | undefined;

/** Parses, and never evaluates. */
export function parse(prose: Prose, isMdx: boolean): MdastNode {
  // Loaded on need: it takes longer to load than most campaigns take to check.
  satteri ??= createRequire(import.meta.url)("satteri") as typeof import("satteri");
  const options = { features: { frontmatter: false } };
  if (!isMdx) return satteri.markdownToMdast(prose.text, options);
  try {
    return satteri.mdxToMdast(prose.text.replace(/<(?!\/?[A-Z][a-z])/g, LESS_THAN), options);
  } catch (thrown) {
    const line = Number(/^(\d+):/.exec((thrown as Error).message)?.[1] ?? 1);
    const offset = prose.text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    throw new Unreadable(error(prose.spotAt(offset), says.mdxSyntax()));
  }
}
