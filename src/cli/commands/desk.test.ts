import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makePortable } from "../../../scripts/portable-folder.ts";
import { launcherOf } from "../../node/campaigns/starting/launchers.ts";
import { scratch } from "../../testing/campaigns.ts";
import { COMMAND } from "../../testing/small-site.ts";

/** Runs a program, with nothing on its PATH, until it has printed the desk's address. */
async function started(program, ...args) {
  const child = spawn(program, args, {
    cwd: scratch(),
    env: { PATH: scratch(), TMPDIR: process.env.TMPDIR },
    detached: true,
  });
  const exit = once(child, "close");
  // A launcher's shell and its Node go together, as when their window is closed.
  const stop = (signal = "SIGHUP") =>
    child.exitCode === null && !child.signalCode && process.kill(-child.pid, signal) && exit;
  onTestFinished(() => stop());
  const said = String(await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]));
  return { said, url: /http:\S+/.exec(said)?.[0], exit, stop };
}

const desk = (root, ...flags) => started(process.execPath, COMMAND, "desk", root, "--no-open", ...flags);
const siteAt = async (url) =>
  (await (await fetch(`${url}calls/shell.site`, { method: "POST", body: "{}" })).json()).answer;

test("a second start finds the open desk, but not one that was killed", async () => {
  const root = join(scratch(), "new");
  const first = await desk(root);
  const second = await desk(root);
  expect(second.said).toBe(`Your desk is already open at ${first.url}\n`);
  expect(await second.exit).toEqual([0, null]);
  expect((await desk(scratch(), "--port", new URL(first.url).port)).said).toMatch(/^Port \d+ is in use/);

  await first.stop("SIGKILL");
  const third = await desk(root);
  expect(third.url).not.toBe(first.url);
  expect(await siteAt(third.url)).toMatchObject({ campaigns: [] });
  expect(await third.stop()).toEqual([0, null]);
  expect(readdirSync(root)).toEqual([]);
});

// Asked of the system, since the product asks Node itself.
const linked = process.platform === "linux" ? String(execFileSync("ldd", [process.execPath])) : undefined;
const needsLibraries = linked && /libnode|libuv|libssl|libicu/.test(linked);

test.runIf(needsLibraries)("a Node that needs this computer's libraries makes no portable folder", async () => {
  await expect(makePortable(join(scratch(), "made"))).rejects.toThrow("This Node needs libraries of this computer.");
});

test.runIf(linked && !needsLibraries)("a portable folder works after a move, with no Node on the PATH", async () => {
  const [made, moved] = [join(scratch(), "made"), join(scratch(), "l'été & $co")];
  await makePortable(made);
  const inside = (folder, ...args) =>
    execFileSync(join(folder, "program/node"), [join(folder, "program/lib/chronicle.js"), ...args], {
      cwd: join(folder, "site"),
      env: { PATH: scratch() },
    });
  inside(made, "init", "--rules", "mighty-empires", "--size", "small", "--title", "Stick");
  renameSync(made, moved);
  inside(moved, "build");
  expect(readFileSync(join(moved, "program/licences/Node.js.txt"), "utf8")).toMatch(/^Node\.js is licensed/);
  expect(readFileSync(join(moved, "program/licences/Libraries.txt"), "utf8")).toMatch(/^preact /m);

  const { url } = await started(join(moved, "Ouvrir le bureau.sh"));
  expect(await siteAt(url)).toMatchObject({ folder: join(moved, "site"), campaigns: [{ title: "Stick" }] });
  expect(await (await fetch(url)).text()).toContain("<script");
  expect((await started(join(moved, "site/Open the desk (Linux).sh"))).url).toBe(url);
});

test("a launcher for Windows keeps its paths whole", () => {
  const { text } = launcherOf("Windows", "fr", [["C:\\100% été\\node.exe", "..\\lib\\chronicle.js"]]);
  expect(text).toContain('set RUN="C:\\100%% été\\node.exe" "%~dp0..\\lib\\chronicle.js"\r\n%RUN% desk "%~dp0."\r\n');
  expect(text.indexOf("chcp 65001")).toBeLessThan(text.search(/\P{ASCII}/u));
});
