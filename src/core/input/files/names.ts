export const isYaml = (file: string): boolean => /\.ya?ml$/i.test(file);
export const isStory = (file: string): boolean => /\.(?:mdx?|markdown)$/i.test(file);
export const isWord = (file: string): boolean => /\.docx$/i.test(file);
/** A report may also be one of these. */
export const isDocument = (file: string): boolean => isWord(file) || /\.txt$/i.test(file);
/** Plain text, which an editor can open. */
export const isEditable = (file: string): boolean => isYaml(file) || isStory(file) || /\.(?:txt|css)$/i.test(file);
export const isPicture = (file: string): boolean => /\.(?:jpe?g|png|webp|gif|avif|tiff?|hei[cf]|bmp|svg)$/i.test(file);

/** What systems and tools leave in folders of their own accord, and nobody would miss. */
export const isLitter = (name: string): boolean =>
  /^(?:\.git.*|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|.*~|\..*\.swp)$/i.test(name);

/** Never read as part of a campaign: litter, and the hidden files and earlier versions that a GM may want to keep. */
export const isIgnored = (name: string): boolean =>
  isLitter(name) || /^[.#~]|^icon\r$|\.(?:bak|backup|save|autosave|orig|old|sw[op]|crswap|tmp)$/i.test(name);

/** `turns/3.md` is in the `dir` `turns`; its `base` is `3.md`, its `name` `3` and its `ext` `.md`. */
export function partsOf(file: string): Record<"dir" | "base" | "name" | "ext", string> {
  const slash = file.lastIndexOf("/");
  const base = file.slice(slash + 1);
  const dot = base.lastIndexOf(".");
  const name = dot > 0 ? base.slice(0, dot) : base;
  return { dir: file.slice(0, Math.max(slash, 0)), base, name, ext: base.slice(name.length) };
}

/** Where a relative path leads from a subfolder. One that leads out still opens with `..`. */
export function resolved(subfolder: string, path: string): string {
  const parts: string[] = [];
  for (const part of `${subfolder}/${path}`.split(/\/+(?!$)/)) {
    if (part === ".." && (parts.at(-1) ?? "..") !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
