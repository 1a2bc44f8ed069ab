import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { scratch } from "../../testing/campaigns.ts";
import { lockOf, withLock } from "./lock.ts";

test("work on one folder takes turns, by whatever name it is reached, and the wait is told", async () => {
  const [folder, link, steps, onWait] = [scratch(), join(scratch(), "link"), [], vi.fn()];
  symlinkSync(folder, link, "junction");
  const work = async () => {
    steps.push("in");
    await sleep(30);
    steps.push("out");
  };
  await Promise.all([folder, link].map((path) => withLock(path, work, onWait)));
  expect(steps).toEqual(["in", "out", "in", "out"]);
  expect(onWait).toHaveBeenCalledOnce();
});

test("work that holds a lock may ask for it again, and gives it back even if it fails", async () => {
  const folder = scratch();
  await expect(withLock(folder, () => withLock(folder, () => Promise.reject(new Error("Bug"))))).rejects.toThrow("Bug");
  expect(existsSync(lockOf(folder))).toBe(false);
});

test.each([
  ["a killed command's lock is taken over", spawnSync(process.execPath, ["-v"]).pid, 0],
  ["that of one too busy to renew it is waited for", process.pid, 1],
])("%s", async (_, pid, waits) => {
  const folder = scratch();
  const [path, lately] = [lockOf(folder), new Date(Date.now() - 15_000)];
  mkdirSync(path);
  utimesSync(path, lately, lately);
  writeFileSync(`${path}.pid`, `${pid}`);
  const onWait = vi.fn(() => rmdirSync(path));
  expect(await withLock(folder, async () => "done", onWait)).toBe("done");
  expect(onWait).toHaveBeenCalledTimes(waits);
});
