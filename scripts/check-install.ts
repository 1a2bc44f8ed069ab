/**
 * Installs the package as a GM would, from a clone, `npm pack` and a git URL, and builds a site with each.
 * It checks the last commit. The site is the examples, or the folder given: `npm run test:install -- ROOT`.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const site = resolve(process.argv[2] ?? ".");
const scratch = mkdtempSync(join(tmpdir(), "chronicle-install-"));

function run(cwd: string, program: string, ...words: string[]): void {
  execFileSync(program, words, { cwd, stdio: ["ignore", "inherit", "inherit"] });
}

/** Through node, because on Windows `npm` is a script that needs a shell. */
function npm(cwd: string, ...words: string[]): void {
  assert(process.env.npm_execpath, "Run this with `npm run test:install`");
  run(cwd, process.execPath, process.env.npm_execpath, "--loglevel=error", "--no-audit", "--no-fund", ...words);
}

/** Returns the installed command. */
function setUp(clone: string): string {
  const prefix = join(scratch, "global");
  process.env.npm_config_prefix = prefix;
  npm(clone, "run", "setup");
  return join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/campaign-chronicle/lib/chronicle.js");
}

function packed(clone: string): string {
  npm(clone, "pack");
  const tarball = readdirSync(clone).find((name) => name.endsWith(".tgz"));
  assert(tarball, "npm pack wrote no tarball");
  return join(clone, tarball);
}

/** Returns the list of the site's files. */
function buildWith(name: string, source: string): string {
  console.log(`Installing from ${source}`);
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}\n");
  npm(folder, "install", source);
  for (const part of ["content", "public"]) {
    if (existsSync(join(site, part))) cpSync(join(site, part), join(folder, part), { recursive: true });
  }
  // `--no` keeps npx from fetching a stranger's package of the same name, should ours be missing.
  npm(folder, "exec", "--no", "--", "chronicle", "build");
  const list = readFileSync(join(folder, "dist", ".chronicle-files"), "utf8");
  for (const expected of [/^index\.html$/m, /\/turns\/1\/index\.html$/m, /\.css$/m, /\.woff2$/m]) {
    assert.match(list, expected);
  }
  assert.match(readFileSync(join(folder, "node_modules/campaign-chronicle/lib/LICENCES.txt"), "utf8"), /^astro /m);
  return list;
}

try {
  const clone = join(scratch, "clone");
  run(".", "git", "init", "--quiet", clone);
  run(clone, "git", "pull", "--quiet", "--update-shallow", resolve("."), "HEAD");
  const command = setUp(clone);
  const fromPack = buildWith("from-pack", packed(clone));
  assert.equal(buildWith("from-git", `git+${pathToFileURL(clone)}`), fromPack);
  // What `setup` installed must not lean on the clone.
  rmSync(clone, { recursive: true });
  run(join(scratch, "from-git"), process.execPath, command, "build");
  console.log("The package installs and builds, from a clone, from a tarball and from git.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
