import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { run, scratch } from "../../testing/campaigns.ts";

const bytes = (text) => Buffer.from(text, "latin1");

test.each([
  ["vale.wxx", gzipSync("<map/>"), "a Worldographer or Hexographer map"],
  ["vale.map", "1.99.00|A world|2026-1-1|1|800|600|1\n", "a map from Azgaar's Fantasy Map Generator"],
  ["vale.png", bytes("\x89PNG\r\n\x1a\n"), "a picture"],
  ["vale", bytes("\xff\xd8\xff\xe0"), "a picture"],
  ["vale.svg", '<?xml version="1.0"?>\n<svg/>', "a picture"],
  ["vale.pdf", bytes("%PDF-1.7\n\xe2"), "a PDF"],
  ["vale.gz", gzipSync("0101 hill"), "a compressed file or an office document"],
])("%s is named for what it is, with what is read", async (name, content, what) => {
  const root = scratch({ [name]: content });
  const opening = `This is ${what}, which cannot be imported.`;
  const { code, stderr } = await run(root, "import", "map", name, "--rules", "none");
  expect(code).toBe(1);
  expect(stderr).toContain(`${opening} The maps that are read come from Text Mapper`);
  expect((await run(root, "import", "roster", name)).stderr).toContain(`${opening} The rosters`);
});

test("Text Mapper's labels may hold quotes, and its notes may open with dice", async () => {
  const map = '0101 hill "Auberge « du Pont »"\n1d6 goblins\n2nd floor\n0102 forest "The “Pony”"\n0103 hill « Gué »\n';
  const { stdout, stderr } = await run(scratch({ map }), "import", "map", "map", "--rules", "none");
  expect(stderr).toBe("");
  expect(stdout).toMatch(/A1: .*Auberge « du Pont ».*\n.*A2: .*The “Pony”.*\n.*A3: .*[ "]Gué/);
});
