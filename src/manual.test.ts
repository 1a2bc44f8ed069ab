import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { foldText } from "./core/language/fold.ts";
import { campaignAt } from "./node/campaigns/open.ts";
import { campaignOf, run } from "./testing/campaigns.ts";
import { inFrench } from "./testing/french.ts";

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

const isFrench = (page) => page.endsWith(".fr.md");
const twinOf = (page) => (isFrench(page) ? page.replace(/\.fr\.md$/, ".md") : page.replace(/\.md$/, ".fr.md"));
const forGm = pages.filter((page) => /^docs[\\/](?!dev[\\/]|architecture|speed)/.test(page));

/** A block marked `file=PATH` is that file of the campaign, and one marked `add=PATH` goes at its end. */
const examplesOf = (page) =>
  Array.from(
    readFileSync(page, "utf8").matchAll(/^```\w+ (file|add)=(?!content\/)(\S+)\r?\n(.*?)^```/gms),
    ([, how, path, text]) => ({ how, path, text }),
  );

describe("the two languages", () => {
  const outlineOf = (page) => ({
    headings: proseOf(page).match(/^#+(?= )/gm),
    tableRows: proseOf(page).match(/^\|/gm)?.length,
    examples: examplesOf(page).map(({ how }) => how),
  });

  test("each have every page", () => {
    expect(forGm.map(twinOf).sort()).toEqual([...forGm].sort());
  });

  test.each(forGm.filter(isFrench))("give %s and its twin the same headings, tables and examples", (page) => {
    expect(outlineOf(page)).toEqual(outlineOf(twinOf(page)));
  });

  test("lead to each other only from a page to its twin", () => {
    const astray = forGm
      .flatMap(linksOf)
      .filter(({ page, target }) => forGm.includes(target) && isFrench(target) !== isFrench(page))
      .filter(({ page, target }) => target !== twinOf(page));
    expect(astray).toEqual([]);
  });
});

/** The files after each example of a page. It goes on from the first turn of files.md, until it starts a campaign of its own. */
function* stagesOf(page) {
  const opening = examplesOf(join("docs", isFrench(page) ? "files.fr.md" : "files.md")).slice(0, 3);
  let files = Object.fromEntries(opening.map(({ path, text }) => [path, text]));
  for (const { how, path, text } of examplesOf(page)) {
    if (how === "file" && path === "campaign.yaml") files = {};
    files = { ...files, [path]: how === "add" ? files[path] + text : text };
    // The map is still to come.
    if (path !== "campaign.yaml" || how === "add") yield { path, files };
  }
}

test.each(forGm.filter((page) => examplesOf(page).length > 0))("the examples of %s are accepted", async (page) => {
  const picture = await sharp({ create: { width: 900, height: 800, channels: 3, background: "tan" } })
    .jpeg()
    .toBuffer();
  const stages = [...stagesOf(page)];
  expect(stages).not.toEqual([]);
  for (const { path, files } of stages) {
    const pictures = Object.entries(files).flatMap(([file, text]) => {
      const folder = file.endsWith("site.yaml") ? "../../public" : dirname(file);
      return (text.match(/[\w-]+\.(?:jpg|png)/g) ?? []).map((name) => [join(folder, name), picture]);
    });
    const folder = campaignOf({ ...files, ...Object.fromEntries(pictures) });
    const { code, stdout, stderr } = await run(join(folder, "../.."), "check");
    expect(code, `after ${path}\n${stdout}${stderr}`).toBe(0);
    if (!isFrench(page)) continue;
    const campaign = await campaignAt(folder);
    for (const [file, text] of Object.entries(files))
      expect(foldText(inFrench(campaign, file, text)), `${file} has English keys`).toBe(foldText(text));
  }
});
