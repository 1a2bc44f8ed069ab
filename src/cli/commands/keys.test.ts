import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { boxOf, unseal } from "../../core/chronicle/seal.ts";
import { lockOf } from "../../node/files/lock.ts";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { seenByGit } from "../../testing/git.ts";
import { COMMAND, SMALL_SITE, secretsIn } from "../../testing/small-site.ts";
import { snapshot } from "../../testing/snapshot.ts";

const KEYS = "content/realms/keys.yaml";
const LINK = /^(\S+) +https:\/\/example\.org\/club\/realms\/dispatch\/#([\w-]{43})$/gm;

async function keysOf(root, ...flags) {
  const { stdout } = await run(root, "keys", ...flags);
  return Object.fromEntries(Array.from(stdout.matchAll(LINK), ([, player, key]) => [player, key]));
}

const letterOf = async (root, key) => join(root, "dist/realms/dispatch", await boxOf(key), "1.bin");
const opened = async (root, key) => unseal(key, readFileSync(await letterOf(root, key)));

test("nothing private is built until there are keys, and then only sealed", async () => {
  const root = scratch(SMALL_SITE);
  await run(root, "build");
  expect(existsSync(join(root, "dist/realms/dispatch"))).toBe(false);
  const keys = await keysOf(root);
  expect(await keysOf(root)).toEqual(keys);
  await run(root, "build");
  expect(await opened(root, keys.orcs)).toContain("WHISPER");
  expect(await opened(root, keys.elves)).not.toContain("WHISPER");
  expect(secretsIn(join(root, "dist"))).toEqual([]);
});

test("git takes the record of the keys, but neither them nor the cache", async () => {
  const root = scratch({ ...SMALL_SITE, "content/realms/.gitignore": "notes.md", "content/realms/notes.md": "" });
  await keysOf(root);
  await run(root, "build");
  const seen = seenByGit(root);
  expect(seen.filter((file) => /keys|notes|^\.chronicle/.test(file))).toEqual(["content/realms/keys-made.yaml"]);
});

test("a replaced key opens nothing, and the others stay", async () => {
  const root = scratch(SMALL_SITE);
  const old = await keysOf(root);
  await run(root, "build");
  const backup = readFileSync(join(root, KEYS));
  const keys = await keysOf(root, "--replace", "Orcs");
  await run(root, "build");
  expect(keys.elves).toBe(old.elves);
  expect(existsSync(await letterOf(root, old.orcs))).toBe(false);
  expect(await opened(root, keys.orcs)).toContain("WHISPER");
  expect((await run(writeFiles(root, { [KEYS]: backup }), "build")).stderr).toContain("made for orcs is missing");
});

test("keys that were made and are missing stop the build, and are not made anew unasked", async () => {
  const root = scratch(SMALL_SITE);
  await keysOf(root);
  await run(root, "build");
  const before = snapshot(join(root, "dist"));
  rmSync(join(root, KEYS));
  for (const command of ["build", "keys"]) {
    const stderr = expect.stringContaining("If it is lost, `chronicle keys realms --replace-all`");
    expect(await run(root, command)).toMatchObject({ code: 1, stderr });
  }
  expect(snapshot(join(root, "dist"))).toEqual(before);
  await keysOf(root, "--replace-all");
  expect((await run(root, "build")).code).toBe(0);
});

test.each(["elves: short", `elves: ${"a".repeat(43)}`])("a damaged or shared key is an error: %s", async (line) => {
  const root = scratch({ ...SMALL_SITE, [KEYS]: `orcs: ${"a".repeat(43)}\n${line}\n` });
  expect((await run(root, "build")).stderr).toMatch(/keys\.yaml:2:1.*The key of elves is damaged/s);
});

test("a player who joins is given a key, and a reminder until then", async () => {
  const root = scratch(SMALL_SITE);
  const founders = await keysOf(root);
  writeFiles(root, { "content/realms/turns/3.yaml": "join: { dwarfs: { name: Karak } }" });
  expect(await run(root, "build")).toMatchObject({ code: 0, stderr: expect.stringContaining("no key yet for dwarfs") });
  expect(await keysOf(root)).toEqual({ ...founders, dwarfs: expect.any(String) });
});

test("every player named with --replace gets a new link", async () => {
  const root = scratch(SMALL_SITE);
  const old = await keysOf(root);
  const keys = await keysOf(root, "--replace", "orcs", "--replace=elves");
  expect(new Set([old, keys].flatMap(Object.values)).size).toBe(4);
});

test("two first runs at once print the same links", async () => {
  const root = scratch(SMALL_SITE);
  const [one, other] = await Promise.all([keysOf(root), keysOf(root)]);
  expect(Object.keys(one)).toEqual(["orcs", "elves"]);
  expect([other, await keysOf(root)]).toEqual([one, one]);
});

/** Runs the command in a process where `fault` comes before each rename, and knows its number as `count`. */
function runWith(fault, root, ...args) {
  const code = `const fs = require("fs"), rename = fs.renameSync; let count = 0;
    fs.renameSync = (path, dest) => { count++; ${fault}; rename(path, dest); };`;
  const preload = join(scratch({ "fault.cjs": code }), "fault.cjs");
  return spawnSync(process.execPath, ["-r", preload, COMMAND, ...args], { cwd: root, encoding: "utf8" });
}

test.each(
  [1, 2, 3].flatMap((step) => [
    [step, "first"],
    [step, "second"],
  ]),
)("killed at step %i of its %s run, it leaves keys that build", async (step, which) => {
  const root = scratch(SMALL_SITE);
  if (which === "second") await keysOf(root);
  const fault = `if (count === ${which === "first" ? step + 1 : step}) process.kill(process.pid, "SIGKILL")`;
  expect(runWith(fault, root, "keys", "--replace-all").stdout).toBe("");
  rmSync(lockOf(root), { recursive: true });
  expect((await run(root, "check")).code).toBe(0);
  expect(seenByGit(root).filter((file) => /keys(?!-made)/.test(file))).toEqual([]);
  expect(Object.keys(await keysOf(root))).toEqual(["orcs", "elves"]);
});

test("a file that is held open for a while is still replaced", () => {
  const fault = 'if (count % 3) throw Object.assign(new Error(), { code: "EPERM", syscall: "rename", path, dest })';
  expect(runWith(fault, scratch(SMALL_SITE), "keys").stdout.match(LINK)).toHaveLength(2);
});

test.each(["keys", "build", "turn"])("after `%s`, git takes no copy of keys that were made before", async (command) => {
  const copies = ["keys (conflicted copy).yaml", "keys-PC.yaml", "Copie de Keys.yml", ".keys.yaml.swp", "keys.yaml~"];
  const root = scratch({
    ...SMALL_SITE,
    [KEYS]: `orcs: ${"a".repeat(43)}\nelves: ${"b".repeat(43)}\n`,
    "content/realms/.gitignore": "/keys.y*\n",
    "content/realms/pages/the-keys.md": "Lost.",
  });
  expect((await run(root, command)).code).toBe(0);
  writeFiles(root, Object.fromEntries(copies.map((name) => [`content/realms/${name}`, ""])));
  expect(seenByGit(root).filter((file) => /^content.*keys(?!-made)/i.test(file))).toEqual([
    "content/realms/pages/the-keys.md",
  ]);
});
