import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run, scratch, writeFiles } from "../testing/campaigns.ts";
import { COMMAND, SMALL_SITE } from "../testing/small-site.ts";
import { snapshot } from "../testing/snapshot.ts";

const SITE = { ...SMALL_SITE, "content/site.yaml": "title: The Club" };

/** Runs the command on a system that misbehaves as `fault` says. */
function runWith(fault, root, ...words) {
  const code = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const fail = (code, more) => { throw Object.assign(new Error(code), { code, syscall: "write", ...more }); };
    ${fault}; syncBuiltinESMExports();`;
  const preload = pathToFileURL(join(scratch({ "fault.mjs": code }), "fault.mjs")).href;
  return spawnSync(process.execPath, ["--import", preload, COMMAND, ...words], { cwd: root, encoding: "utf8" });
}

const heldOpen = (times) => `const { renameSync } = fs; let left = ${times};
  fs.renameSync = (path, dest) => /realms.index/.test(dest) && left-- > 0 ? fail("EBUSY", { path, dest }) : renameSync(path, dest)`;

const FULL = `const { writeFileSync } = fs;
  fs.writeFileSync = (path, data, ...rest) => String(data).includes("Snow") && /staging/.test(path) ? fail("ENOSPC") : writeFileSync(path, data, ...rest)`;

async function edited() {
  const root = scratch(SITE);
  await run(root, "build");
  return writeFiles(root, { "content/site.yaml": "title: New", "content/realms/turns/3.md": "Snow." });
}

test("a file that is held for a moment is waited for", async () => {
  expect(runWith(heldOpen(3), await edited(), "build").status).toBe(0);
});

test.each([
  [heldOpen("Infinity"), /Error in dist.realms.index\.html\n {2}Another program has this open/],
  [FULL, /Error in dist.realms.\S+\n {2}The disk is full/],
])("a file that cannot be written is named, and the last site stays whole (%#)", async (fault, message) => {
  const root = await edited();
  const before = snapshot(join(root, "dist"));
  expect(runWith(fault, root, "build")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(snapshot(join(root, "dist"))).toEqual(before);
});

test("a withdrawn page leaves the branch even if nothing can be deleted", () => {
  const [root, remote] = [scratch({ ...SITE, "content/realms/pages/gods.md": "Many." }), scratch()];
  const git = (...words) => spawnSync("git", words, { cwd: remote, encoding: "utf8" }).stdout;
  const publish = () =>
    runWith("fs.rmSync = () => {}; fs.promises.rm = async () => {}", root, "publish", "--remote", remote);
  git("init", "--bare");
  publish();
  expect(git("ls-tree", "-r", "gh-pages")).toContain("gods");
  rmSync(join(root, "content/realms/pages"), { recursive: true });
  expect(publish().status).toBe(0);
  expect(git("ls-tree", "-r", "gh-pages")).not.toContain("gods");
});

test("the command never calls rmSync, which some versions of Node skip on a path with an accent", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) =>
    /^(?!testing|node_modules).*(?<!\.test|\.browser)\.ts$/.test(file),
  );
  expect(files.filter((file) => /\brmSync\(/.test(readFileSync(join("src", file), "utf8")))).toEqual([]);
});

test("a missing runtime is explained", () => {
  const fault = `const { dlopen } = process; process.dlopen = (module, path, ...rest) => /satteri/.test(path)
    ? fail("ERR_DLOPEN_FAILED", { syscall: undefined, message: "The specified module could not be found. satteri_napi.win32-x64-msvc.node" })
    : dlopen(module, path, ...rest)`;
  const { status, stderr } = runWith(fault, scratch(SITE), "build");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^To read stories.*Visual C\+\+ Redistributable.*\n$/)]);
});

test("no folder takes a name that Windows reserves, and links follow", async () => {
  const root = scratch({
    "content/Nul!/campaign.yaml": "rules: none\nplayers: { Aux: {}, Con: {}, Conan: {} }",
    "content/Nul!/pages/prn.md": "Lore.",
    "content/Nul!/turns/1.md": "[Lore](../pages/prn.md)",
  });
  expect(await run(root, "build")).toMatchObject({ code: 0 });
  expect(readdirSync(join(root, "dist/nul_/players"))).toEqual(["aux_", "con_", "conan", "index.html"]);
  expect(readdirSync(join(root, "dist/nul_/pages"))).toEqual(["prn_"]);
  expect(readFileSync(join(root, "dist/nul_/turns/1/index.html"), "utf8")).toContain('nul_/pages/prn_/">Lore');
});
