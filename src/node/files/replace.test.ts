import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../testing/campaigns.ts";
import { replaceFile, streamToFile } from "./replace.ts";

const textsIn = (folder) => readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));

test("a failure names the file, and leaves it as it was", async () => {
  const folder = scratch({ a: "old" });
  const path = join(folder, "a");
  const lost = join(folder, "gone/a");
  expect(() => replaceFile(lost, "new")).toThrow(expect.objectContaining({ code: "ENOENT", path: lost }));
  async function* cutShort() {
    yield Buffer.from("half");
    throw new Error("Cut short");
  }
  await expect(streamToFile(path, cutShort())).rejects.toThrow("Cut short");
  expect(textsIn(folder)).toEqual(["old"]);
});

test("a link is replaced, and not followed", () => {
  const [folder, outside] = [scratch(), scratch({ mine: "mine" })];
  symlinkSync(join(outside, "mine"), join(folder, "a"));
  replaceFile(join(folder, "a"), "new");
  expect([folder, outside].flatMap(textsIn)).toEqual(["new", "mine"]);
});
