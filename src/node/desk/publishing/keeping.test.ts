import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { deskOn } from "../../../testing/desk.ts";
import { seenByGit } from "../../../testing/git.ts";
import { SMALL_SITE } from "../../../testing/small-site.ts";
import { REWORDED } from "../messages/reworded.ts";

const KEYS = "content/realms/keys.yaml";
const has = (desk, file) => existsSync(join(desk.root, file));

/** In two pieces, as a large one comes. */
async function handOver(desk, zip) {
  const upload = randomUUID();
  for (const piece of [zip.slice(0, 50), zip.slice(50)])
    await desk.call("keeping.receive", { upload, piece: new File([piece], "backup.zip") });
  return upload;
}

async function undo(desk) {
  const { undo: step } = await desk.call("history.next");
  await desk.call("history.set", { id: step.id, isUndone: true }, { agreed: "yes" });
}

test("a backup makes the same site in an empty folder, with its keys kept from git", async () => {
  const files = { ...SMALL_SITE, "public/.well-known/club.txt": "ours" };
  const [desk, empty] = [await deskOn(files), await deskOn()];
  await desk.call("links.make");
  const upload = await handOver(empty, await desk.call("keeping.backup"));
  expect(await empty.call("keeping.inspect", { upload })).toEqual([{ name: "realms", turns: 2 }]);
  await empty.call("keeping.restore", { upload, replaced: [] });
  for (const file of [...Object.keys(files), KEYS]) expect(empty.read(file)).toBe(desk.read(file));
  expect(seenByGit(empty.root)).not.toContain(KEYS);
});

test("restoring replaces a campaign only when told to, revives no old link, and can be undone", async () => {
  const desk = await deskOn(SMALL_SITE);
  await desk.call("links.make");
  const backup = await desk.call("keeping.backup");
  writeFileSync(join(desk.root, "content/realms/turns/3.md"), "Later.\n");
  await desk.call("links.replaceAll");
  const keys = desk.read(KEYS);
  await desk.call("keeping.restore", { upload: await handOver(desk, backup), replaced: [] });
  expect(has(desk, "content/realms/turns/3.md")).toBe(true);
  await desk.call("keeping.restore", { upload: await handOver(desk, backup), replaced: ["realms"] });
  expect([has(desk, "content/realms/turns/3.md"), desk.read(KEYS)]).toEqual([false, keys]);
  expect(has(desk, "backups/realms-1.zip")).toBe(true);
  await undo(desk);
  expect(desk.read("content/realms/turns/3.md")).toBe("Later.\n");
});

test("lost keys are told of without a command, and come back with a backup", async () => {
  const desk = await deskOn(SMALL_SITE);
  await desk.call("links.make");
  const [keys, backup] = [desk.read(KEYS), await desk.call("keeping.backup")];
  rmSync(join(desk.root, KEYS));
  expect((await desk.call("shell.campaign")).faults[0].message).toContain("Under Publish, restore a backup");
  await desk.call("keeping.restore", { upload: await handOver(desk, backup), replaced: ["realms"] });
  expect(desk.read(KEYS)).toBe(keys);
});

test("a zip writes only sources, and one with no campaign is refused", async () => {
  const desk = await deskOn();
  const zipOf = (...names) =>
    new File([zipSync(Object.fromEntries(names.map((name) => [name, strToU8("a: b")])))], "a.zip");
  for (const file of [zipOf("index.html"), new File(["no zip"], "a.zip")]) {
    await expect(desk.call("keeping.inspect", { upload: await handOver(desk, file) })).rejects.toMatchObject({
      message: expect.stringContaining("not the backup of a campaign"),
    });
  }
  const odd = zipOf("x/content/a/campaign.yaml", "x/content/../out.txt", "x/content/a/.git/config", "x/run.sh");
  await desk.call("keeping.restore", { upload: await handOver(desk, odd), replaced: [] });
  expect(readdirSync(join(desk.root, "content/a"))).toEqual([".gitignore", "campaign.yaml"]);
  expect([has(desk, "out.txt"), has(desk, "run.sh")]).toEqual([false, false]);
});

test("a campaign is archived and taken out again, and each can be undone", async () => {
  const desk = await deskOn(SMALL_SITE);
  const record = "content/realms/archive/chronicle.json";
  expect(await desk.call("keeping.planArchive")).toEqual({ turn: 2, isOver: false, drafts: [] });
  await desk.call("keeping.archive", { withPrivate: false });
  expect(desk.read(record).match(/HARVEST|WHISPER|NOTEBOOK/)[0]).toBe("HARVEST");
  expect(desk.read(record)).not.toMatch(/WHISPER|NOTEBOOK/);
  await desk.call("keeping.unarchive");
  expect(has(desk, record)).toBe(false);
  await undo(desk);
  expect(has(desk, record)).toBe(true);
  await undo(desk);
  expect(has(desk, "content/realms/archive")).toBe(false);
});

test("the site's settings keep the rest of their file, and a logo replaces the one before", async () => {
  const desk = await deskOn({ ...SMALL_SITE, "content/site.yaml": "# Ours\r\ntitre: Le club # old\r\n" });
  await desk.call("settings.save", { title: "Jeudi", url: "example.org/jeudi" });
  expect(desk.read("content/site.yaml")).toBe('# Ours\r\ntitre: Jeudi # old\r\nurl: "https://example.org/jeudi/"\r\n');
  await expect(desk.call("settings.save", { url: "ftp://x" })).rejects.toMatchObject({ kind: "refused" });
  for (const background of ["red", "blue"]) {
    const bytes = await sharp({ create: { width: 9, height: 9, channels: 3, background } })
      .jpeg()
      .toBuffer();
    await desk.call("settings.setLogo", { picture: new File([bytes], "logo.jpg") });
  }
  expect(readdirSync(join(desk.root, "public"))).toHaveLength(1);
  expect((await desk.call("settings.read")).logo).toMatch(/^data:image\/png/);
  await desk.call("settings.setLogo");
  expect(desk.read("content/site.yaml")).not.toContain("logo");
});

test("a reworded message names no command, and asks for no value that it is not given", () => {
  const slotsOf = (text) => text.match(/(?<=\{)\w+/g) ?? [];
  for (const [speak, { en, fr }] of REWORDED) {
    expect(en + fr).not.toMatch(/`|--\w/);
    expect(slotsOf(speak({}).wording.en)).toEqual(expect.arrayContaining(slotsOf(en + fr)));
  }
});
