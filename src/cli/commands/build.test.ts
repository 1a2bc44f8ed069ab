import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { writeFingerprint } from "../../../scripts/fingerprint.ts";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { COMMAND, SMALL_SITE } from "../../testing/small-site.ts";
import { snapshot } from "../../testing/snapshot.ts";

const siteOf = (root) => snapshot(join(root, "dist"));

async function builtSite(files = {}) {
  const root = scratch({ ...SMALL_SITE, ...files });
  expect(await run(root, "build")).toMatchObject({ code: 0 });
  return root;
}

test("a build says where the site is, and once that it has no address", async () => {
  const root = scratch({ ...SMALL_SITE, "content/site.yaml": "language: fr" });
  const { stdout, stderr } = await run(root, "build", "--out", "www");
  expect(stdout).toMatch(/^Le site est dans www : \d+ pages/);
  expect(stderr.match(/Faute d'`adresse`/g)).toHaveLength(1);
  expect(Object.keys(snapshot(join(root, "www"))).filter((file) => file.endsWith(".xml"))).toEqual([]);
  expect(existsSync(join(root, "www/realms/turns/2/index.html"))).toBe(true);
});

test.each([
  [{ "content/realms/turns/3.yaml": "titel: Oops" }, "Error in content/realms/turns/3.yaml:1:1"],
  [{ "public/index.html": "" }, `Error in ${join("public", "index.html")}\n  This would be published at /index.html`],
  [{ "content/realms/pages/a.md": "![](a.jpg)", "content/realms/pages/a.jpg": "x" }, "save it as JPEG"],
])("an error exits 1 and leaves the last site (%#)", async (files, message) => {
  const root = await builtSite();
  const before = siteOf(root);
  writeFiles(root, { ...files, "content/site.yaml": "title: New" });
  expect(await run(root, "build")).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(siteOf(root)).toEqual(before);
});

test("after each kind of change, a cached build equals a cold one", async () => {
  const root = await builtSite();
  const changes = {};
  for (const change of [
    { "content/realms/turns/3.md": "---\njoin: { dwarfs: { name: Karak } }\n---\nA new turn." },
    { "content/realms/turns/1.md": SMALL_SITE["content/realms/turns/1.md"].replace("hex: B1", "hex: B2") },
    { "content/site.yaml": "title: New\nurl: https://example.org/new/\ncolours: { accent: '#123456' }" },
    { "content/realms/turns/3.md": "---\ndraft: true\n---\n" },
  ]) {
    const before = siteOf(root);
    await run(writeFiles(root, change), "build");
    expect(siteOf(root)).not.toEqual(before);
    expect(siteOf(root)).toEqual(siteOf(await builtSite(Object.assign(changes, change))));
  }
});

test("an upgrade renders everything anew", () => {
  const root = scratch({ ...SMALL_SITE, "package.json": '{ "type": "module" }' });
  cpSync("lib", join(root, "lib"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const build = () => spawnSync(process.execPath, ["lib/chronicle.js", "build"], { cwd: root }).status;
  expect(build()).toBe(0);
  appendFileSync(join(root, "lib/theme/entry.mjs"), '\nResponse.prototype.text = async () => "Upgraded";');
  writeFingerprint(join(root, "lib"));
  expect(build()).toBe(0);
  expect(readFileSync(join(root, "dist/realms/turns/1/index.html"), "utf8")).toBe("Upgraded");
});

test.each([1, 9])("a build killed at its rename %i leaves whole files, and the next recovers", async (count) => {
  const root = await builtSite();
  const before = siteOf(root);
  const change = { "content/site.yaml": "title: New", "public/new.txt": "" };
  const after = siteOf(await builtSite(change));
  const killer = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs; let renames = 0;
    fs.renameSync = (...paths) => { renameSync(...paths); if (++renames === ${count}) process.kill(process.pid, "SIGKILL"); };
    syncBuiltinESMExports();`;
  writeFiles(root, { ...change, "killer.mjs": killer });
  const words = ["--import", pathToFileURL(join(root, "killer.mjs")).href, COMMAND, "build"];
  expect(spawnSync(process.execPath, words, { cwd: root }).status).not.toBe(0);

  const { ".chronicle-files": _, ...left } = siteOf(root);
  expect(Object.entries(left).filter(([file, hash]) => hash !== before[file] && hash !== after[file])).toEqual([]);
  expect(Object.keys(before).filter((file) => !(file in left))).toEqual([".chronicle-files"]);
  rmSync(join(root, "public"), { recursive: true });
  await run(writeFiles(root, SMALL_SITE), "build");
  expect(siteOf(root)).toEqual(before);
});

test("publish remembers where it went", async () => {
  const [root, remote] = [scratch(SMALL_SITE), scratch()];
  const git = (...words) => spawnSync("git", words, { cwd: remote, encoding: "utf8" }).stdout;
  git("init", "--bare");
  expect(await run(root, "publish")).toMatchObject({ code: 1, stderr: expect.stringContaining("Say where") });
  expect((await run(root, "publish", "--remote", remote, "--branch", "pages")).stdout).toContain("Published to");
  expect(git("show", "pages:realms/turns/1/index.html")).toContain("It rained");
  expect((await run(root, "publish")).stdout).toContain(`The branch pages of ${remote} is already up to date.`);
});
