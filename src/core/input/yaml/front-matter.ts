import { yesOrNo } from "../fields/values.ts";
import { isYaml } from "../files/names.ts";
import { says } from "../messages/files.ts";
import { error, type Source, Unreadable } from "../problem.ts";
import type { Body } from "../secrets/comments.ts";
import { secretKeys } from "../secrets/keys.ts";
import { refuseStrayKeys } from "../secrets/secrets.ts";
import type { Spelling } from "../words/spelling.ts";
import type { Node } from "./node.ts";
import { parseYaml } from "./parse.ts";

/** Where a file's keys lie. */
interface Split {
  readonly keys: { readonly start: number; readonly end: number } | undefined;
  readonly body: Body | undefined;
}

export function split(source: Source): Split {
  const { text, path } = source;
  if (isYaml(path)) return { keys: { start: 0, end: text.length }, body: undefined };
  const opening = /^\s*---[^\S\r\n]*\r?\n/.exec(text);
  if (!opening) return { keys: undefined, body: { source, start: text.startsWith("\ufeff") ? 1 : 0 } };
  const closing = /^(?:---|\.\.\.)[^\S\r\n]*(?:\r?\n|$)/gm;
  closing.lastIndex = opening[0].length;
  const closed = closing.exec(text);
  if (!closed) throw new Unreadable(error({ source, offset: opening[0].indexOf("-") }, says.frontMatterOpen()));
  return { keys: { start: opening[0].length, end: closed.index }, body: { source, start: closing.lastIndex } };
}

/** A file's keys and its story. `keys` are those that its front matter may have. */
export function readDocument(source: Source, keys: Spelling): { node: Node; body: Body | undefined } {
  const parts = split(source);
  if (parts.body) refuseStrayKeys(parts.body, keys);
  const node: Node = parts.keys
    ? parseYaml(source, parts.keys.start, parts.keys.end)
    : { kind: "empty", source, start: 0, end: 0 };
  return { node, body: parts.body };
}

/** Whether a file says that it is a draft, judged without parsing it: half-written is just what drafts are. */
export function looksLikeDraft({ text }: Source): boolean {
  const [keys = ""] = text.replace(/^\s*---/, "").split(/^---/m, 1);
  const lines = keys.matchAll(/^\ufeff?([^\s:-][^:\r\n]*):[^\S\n]*["']?(\p{L}+)["']?[^\S\n]*(?:#|$)/gmu);
  return Array.from(lines).some(
    ([, key = "", value = ""]) => secretKeys.find(key) === "draft" && yesOrNo(value) === true,
  );
}
