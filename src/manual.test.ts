import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pages = [
  ...readdirSync("."),
  ...readdirSync("docs", { recursive: true }).map((file) => join("docs", file)),
].filter((file) => file.endsWith(".md"));

/** Without its code, where a link is only an example and a `#` is a comment. */
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function linksOf(page) {
  const links = proseOf(page)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g);
  return Array.from(links, ([, path, anchor]) => ({ page, target: path ? join(dirname(page), path) : page, anchor }));
}

test("every relative link in the manual leads to a file, and to a heading if it names one", () => {
  const links = pages.flatMap(linksOf);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});
