import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../../testing/campaigns.ts";
import { launchBrowser } from "../../testing/chromium.ts";
import { COMMAND, SMALL_SITE } from "../../testing/small-site.ts";

const DRAFT = "content/realms/turns/3.md";
const draft = (story, keys = "") => ({ [DRAFT]: `---\ndraft: true\n${keys}\n---\n${story}\n` });

test("the preview marks drafts, follows saves, shows problems and recovers", async () => {
  const root = scratch({ ...SMALL_SITE, ...draft("First thoughts.") });
  const dev = spawn(process.execPath, [COMMAND, "dev", "--port", "0"], { cwd: root });
  const browser = await launchBrowser();
  onTestFinished(() => Promise.all([dev.kill(), browser.close()]).then(() => {}));
  const [url] = /http:\S+/.exec(String(await once(dev.stdout, "data")));
  const page = await browser.newPage();
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();

  await page.goto(`${url}realms/turns/3/`);
  await sees("First thoughts.");
  await sees(/draft/i);

  writeFiles(root, draft("Second thoughts.", "titel: Oops"));
  await sees(`Error in ${DRAFT}:3:1`);
  await sees("First thoughts.");

  // As editors save, by a rename; and then again in place.
  writeFiles(root, { "saved.tmp": draft("Third thoughts.")[DRAFT] });
  renameSync(join(root, "saved.tmp"), join(root, DRAFT));
  await sees("Third thoughts.");
  expect(await page.getByText("Error in").count()).toBe(0);
  writeFiles(root, draft("Fourth thoughts."));
  await sees("Fourth thoughts.");

  rmSync(join(root, "content"), { recursive: true });
  await sees("cannot be shown yet");
  writeFiles(root, { ...SMALL_SITE, ...draft("Last thoughts.") });
  await sees("Last thoughts.");

  dev.kill();
  await once(dev, "exit");
  expect(existsSync(join(root, "dist"))).toBe(false);
});
