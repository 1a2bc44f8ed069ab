import type { MdastNode } from "satteri";
import { isPrivateCallout } from "./obsidian.ts";

/** The footnotes that a reader is led to. Any other is a comment: no editor's preview shows it. */
export function footnotesUsed(root: MdastNode): Set<MdastNode> {
  const defined = new Map<string, MdastNode>();
  for (const node of nodesOf(root, () => true)) {
    if (node.type === "footnoteDefinition" && !defined.has(node.identifier)) defined.set(node.identifier, node);
  }
  const used = new Set([root]);
  // A set visits what is added to it on the way, so a footnote can lead to another.
  for (const text of used) {
    for (const node of nodesOf(text, ({ type }) => type !== "footnoteDefinition")) {
      const footnote = node.type === "footnoteReference" && defined.get(node.identifier);
      if (footnote) used.add(footnote);
    }
  }
  used.delete(root);
  return used;
}

/** Without recursion, since the depth of the tree has yet to be checked. */
function nodesOf(top: MdastNode, isWanted: (node: MdastNode) => boolean): MdastNode[] {
  const nodes = [top];
  for (const node of nodes) {
    for (const child of "children" in node ? node.children : [])
      if (isWanted(child) && !isPrivateCallout(child)) nodes.push(child);
  }
  return nodes;
}
