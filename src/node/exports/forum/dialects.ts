import { defused } from "./defused.ts";

/** How a forum or a chat marks text up. Only `text` takes words as they are; the rest take what it has made safe. */
export interface Dialect {
  text(words: string): string;
  heading(inner: string, level: number): string;
  strong(inner: string): string;
  em(inner: string): string;
  del(inner: string): string;
  link(inner: string, url: string): string;
  quote(blocks: string): string;
  /** Numbered from `start`, if there is one. */
  list(items: readonly string[], start?: number): string;
  readonly lineBreak: string;
  readonly rule: string;
}

/** An address in which nothing can end the mark around it, or mention anyone. */
const sealed = (url: string): string =>
  url.replace(/[ "'()<>[\]\\@]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

export const markdown: Dialect = {
  text: (words) =>
    defused(words)
      .replace(/[\\`*_[\]<>#|~&]|!$|^\s*[-+=]/g, (signs) => `${signs.slice(0, -1)}\\${signs.slice(-1)}`)
      .replace(/^(\s*\d+)([.)])/, "$1\\$2"),
  heading: (inner, level) => `${"#".repeat(level)} ${inner}`,
  strong: (inner) => `**${inner}**`,
  em: (inner) => `*${inner}*`,
  del: (inner) => `~~${inner}~~`,
  link: (inner, url) => `[${inner}](${sealed(url)})`,
  quote: (blocks) => blocks.replace(/^/gm, "> "),
  list: (items, start) =>
    items
      .map((item, index) => {
        const mark = start === undefined ? "- " : `${start + index}. `;
        return mark + item.replaceAll("\n", `\n${" ".repeat(mark.length)}`);
      })
      .join("\n"),
  lineBreak: "  \n",
  rule: "---",
};

/** BBCode has no escape that every forum knows, and some forums take HTML too, so brackets give way to their doubles. */
const DOUBLES: Readonly<Record<string, string>> = { "[": "［", "]": "］", "<": "‹", ">": "›" };

export const bbcode: Dialect = {
  text: (words) => defused(words).replace(/[[\]<>]/g, (sign) => DOUBLES[sign] ?? ""),
  // Forums disagree on what a size means.
  heading: (inner, level) => (level < 3 ? `[b][u]${inner}[/u][/b]` : `[b]${inner}[/b]`),
  strong: (inner) => `[b]${inner}[/b]`,
  em: (inner) => `[i]${inner}[/i]`,
  // phpBB has no tag for this, and would show the brackets.
  del: (inner) => `~~${inner}~~`,
  link: (inner, url) => `[url=${sealed(url)}]${inner}[/url]`,
  quote: (blocks) => `[quote]${blocks}[/quote]`,
  list: (items, start) =>
    [start === undefined ? "[list]" : "[list=1]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
  lineBreak: "\n",
  rule: "* * *",
};

/** For the chats that share no markup, such as WhatsApp, Messenger and Signal. */
export const plain: Dialect = {
  text: defused,
  heading: (inner, level) => (level > 1 ? inner.toUpperCase() : inner),
  strong: (inner) => inner,
  em: (inner) => inner,
  del: (inner) => inner,
  link: (inner, url) => `${inner}\n${sealed(url)}`,
  quote: (blocks) => blocks,
  list: (items) => items.map((item) => `• ${item}`).join("\n"),
  lineBreak: "\n",
  rule: "",
};
