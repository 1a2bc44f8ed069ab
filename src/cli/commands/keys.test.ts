import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { boxOf, unseal } from "../../chronicle/seal.ts";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { SMALL_SITE, secretsIn } from "../../testing/small-site.ts";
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
  const git = (...words) => execFileSync("git", words, { cwd: root, encoding: "utf8", stdio: "pipe" });
  git("init");
  const seen = git("ls-files", "--others", "--exclude-standard").split("\n");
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
