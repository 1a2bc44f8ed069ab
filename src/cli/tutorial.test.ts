import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { run, scratch, writeFiles } from "../testing/campaigns.ts";

const wordsOf = (line: string): string[] => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
const positionsIn = (text: string): string[] => text.match(/^ +(?:capitale?|hexes|hexagones): .*/gm);

test.each([
  ["docs/terminal.md", "border-war", "Axes in the greenwood", "dwarfs"],
  ["docs/terminal.fr.md", "guerre-des-marches", "Des haches sous la futaie", "nains"],
])("%s leads from an empty folder to a published week", { timeout: 120_000 }, async (page, slug, title, winner) => {
  const tutorial = readFileSync(page, "utf8");
  const remote = scratch();
  const git = (...args) => execFileSync("git", ["--git-dir", remote, ...args], { encoding: "utf8" });
  git("init", "--quiet", "--bare");
  let cwd = scratch();

  async function type(line: string) {
    const [program, ...args] = wordsOf(line).map((word) => (word.startsWith("https://github.com/") ? remote : word));
    if (program === "cd") cwd = join(cwd, args[0]);
    if (program !== "chronicle") return;
    // The preview never ends, and has tests of its own.
    const { code, stdout, stderr } = await run(cwd, ...args, ...(args[0] === "dev" ? ["--help"] : []));
    expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
    expect(stdout + stderr, line).not.toMatch(/warning|avertissement/i);
  }

  for (const [, file, block] of tutorial.matchAll(/^```(?:sh|yaml file=(\S+))\r?\n([^`]*)```/gm)) {
    if (file) {
      expect(existsSync(join(cwd, file)), file).toBe(true);
      expect(positionsIn(block), file).toEqual(positionsIn(readFileSync(join(cwd, file), "utf8")));
      writeFiles(cwd, { [file]: block });
    } else for (const line of block.trim().split("\n")) await type(line);
  }

  await type(`chronicle options ${winner}`);
  expect(JSON.parse((await run(cwd, "state", "--json")).stdout).hexes.F3.owner).toBe(winner);
  expect(git("show", `gh-pages:${slug}/turns/1/index.html`)).toContain(title);
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(tutorial.match(/(?<=npm run )\w+/g)));
});
