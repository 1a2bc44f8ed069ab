import type { Story } from "../../chronicle/story.ts";
import { slug } from "../../language/fold.ts";
import type { Position } from "../problem.ts";

/** A link within the site. Whether it leads anywhere is known only once every turn and page has been read. */
export interface Link extends Position {
  /** From the site's root. A report's is its file, until its battle is known. */
  readonly href: string;
  /** As it was typed. */
  readonly name: string;
}

/** Stands for the site while a relative link is resolved. */
const SITE = "https://site.invalid";

export function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export const blockAnchor = (id: string): string => `block-${slug(id)}`;

/** `Heading#Under it` is the last of its headings, and `^a1b2` a block. */
export function anchorFor(fragment: string): string {
  const last = decoded(fragment).split("#").at(-1) ?? "";
  return last.startsWith("^") ? blockAnchor(last) : slug(last);
}

export const isWeb = (typed: string): boolean => /^(?:[a-z][a-z\d+.-]+:(?! )|\/\/|www\.)/i.test(typed);

/** Where an address leads from a page, or nothing if it is of a kind that could run code. */
export function hrefOf(typed: string, page: string): string | undefined {
  const whole = typed.startsWith("www.") ? `https://${typed}` : typed;
  if (!URL.canParse(whole, SITE + page)) return undefined;
  const url = new URL(whole, SITE + page);
  if (url.origin === SITE) return url.pathname.replace(/^\/+/, "/") + url.search + url.hash;
  return /^(?:https?|mailto):$/.test(url.protocol) ? url.href : undefined;
}

/** A story in which some links lead elsewhere or, for `undefined`, are left as their words. */
export const relinked = (story: Story, changes: ReadonlyMap<string, string | undefined>): Story =>
  story.flatMap((node): Story => {
    if (typeof node === "string" || !("children" in node)) return [node];
    const children = relinked(node.children, changes);
    if (node.kind !== "link" || !changes.has(node.href)) return [{ ...node, children }];
    const href = changes.get(node.href);
    return href ? [{ ...node, href, children }] : children;
  });
