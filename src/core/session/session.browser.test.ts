import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Browser, Page } from "playwright-core";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, test } from "vitest";
import { rawText } from "../../../scripts/compile-command.ts";
import { sessionAt } from "../../node/campaigns/open.ts";
import { SYSTEMS } from "../../systems/index.ts";
import { campaignOf } from "../../testing/campaigns.ts";
import { launchBrowser } from "../../testing/chromium.ts";
import { outcomeOf } from "../../testing/in-memory.ts";

/** A replay only needs its pictures to be there, so they may be read as text. */
function example(name) {
  const folder = resolve("content", name);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(?:ya?ml|mdx?|png|jpg)$/.test(file));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), "utf8")]));
}

const CAMPAIGNS = {
  "mighty-empires": example("the-salt-marches"),
  "planetary-empires": example("the-cinder-quadrant"),
  "supply-lines": example("le-val-des-brumes"),
  "wizards-of-grob": example("the-grob-open"),
  club: example("the-lantern-isle"),
  none: {
    "campaign.yaml": "rules: none\nplayers: { elves: {}, orcs: {} }",
    "turns/1.yaml": "battles: [{ attacker: elves, defender: orcs, winner: elves }]",
  },
};

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const { output } = await build({
    input: "src/testing/in-memory.ts",
    platform: "browser",
    plugins: [rawText],
    write: false,
    output: { format: "iife", name: "core", codeSplitting: false },
    onLog(_, { code, message }) {
      if (code === "UNRESOLVED_IMPORT") throw new Error(message);
    },
  });
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
});

afterAll(() => browser?.close());

test.each(Object.keys(SYSTEMS))("a campaign of %s plays in a browser as it does in Node", async (rules) => {
  const files = CAMPAIGNS[rules];
  const onDisk = await sessionAt(campaignOf(files));
  expect(onDisk.campaign.rules).toBe(rules);
  expect(onDisk.last.number).toBeGreaterThan(0);
  const inBrowser = await page.evaluate(
    async ([files, language]) => core.outcomeOf(await core.sessionOf(files, language)),
    [files, onDisk.campaign.language],
  );
  expect(JSON.parse(inBrowser)).toEqual(JSON.parse(await outcomeOf(onDisk)));
});
