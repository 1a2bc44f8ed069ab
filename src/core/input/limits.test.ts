import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { messagesOf } from "../../testing/campaigns.ts";
import { LIMITS } from "./limits.ts";

const setup = {
  "campaign.yaml": "rules: none\nplayers:\n  orcs:\n  elves:\n",
  "map.yaml": "grid: |\n  plains forest\n",
};
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("");

test.each([
  ["1.md", "at most 20000 lines and signs", ">".repeat(500_000)],
  ["1.md", "at most 20000 lines and signs", "- ".repeat(200_000)],
  ["1.md", "at most 20000 lines and signs", "*a_ ".repeat(10_001)],
  ["1.md", "at most 20000 lines and signs", "a\n\n".repeat(10_001)],
  ["1.md", "nested too deep", `${"1. ".repeat(5000)}a`],
  ["1.md", "nested too deep", `${"*".repeat(5000)}a${"*".repeat(5000)}`],
  ["1.mdx", "runs no code", `{${"(".repeat(50_000)}${")".repeat(50_000)}}`],
  ["1.mdx", "runs no code", `<Dice roll={${"!".repeat(50_000)}1} />`],
  ["1.mdx", "runs no code", `export const a = ${"(".repeat(50_000)}`],
  ["1.mdx", "at most 50 maps and standings", "<Map />\n\n".repeat(51)],
  ["1.yaml", "at most 10000 entries", `rumours:\n${"  - a\n".repeat(10_001)}`],
  ["1.yaml", "at most 10000 entries", times(10_001, (index) => `k${index}: 1\n`)],
  [
    "1.yaml",
    "at most 200 battles",
    `battles:\n${"  - { attacker: orcs, defender: elves, winner: orcs }\n".repeat(300)}`,
  ],
  ["1.yaml", "at most 200000 values", `rumours:\n  - &a ${"a".repeat(100_000)}\n${"  - *a\n".repeat(100)}`],
])("turns/%s is refused: %s (%#)", async (file, message, text) => {
  expect(await messagesOf({ ...setup, [`turns/${file}`]: text })).toEqual([expect.stringContaining(message)]);
});

test("a story as long as a novel is within the limits", async () => {
  const paragraph = `${"The *orcs* marched on. ".repeat(2)}${"It rained, and rained. ".repeat(12)}\n\n`;
  expect(await messagesOf({ ...setup, "turns/1.md": paragraph.repeat(2500) })).toEqual([]);
});

test.each([
  ["docs/limits.md", "MB", ","],
  ["docs/limits.fr.md", "Mo", " "],
])("%s gives each limit's figure", (page, megabytes, thousands) => {
  const manual = readFileSync(page, "utf8");
  const { fileBytes, illustratedBytes, ...counts } = LIMITS;
  const figures = [
    `${fileBytes / 1e6} ${megabytes}`,
    `${illustratedBytes / 1e6} ${megabytes}`,
    ...Object.values(counts).map((count) => count.toLocaleString("en").replaceAll(",", thousands)),
  ];
  expect(figures.filter((figure) => !new RegExp(`[ ±]${figure}[ ;]`).test(manual))).toEqual([]);
});
