import { existsSync, mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { scratch } from "../testing/campaigns.ts";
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

test("a killed command's lock is taken over", async () => {
  const folder = scratch();
  mkdirSync(lockOf(folder));
  utimesSync(lockOf(folder), 1, 1);
  expect(await withLock(folder, async () => "done")).toBe("done");
});
