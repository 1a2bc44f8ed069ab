import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../testing/campaigns.ts";
import { deskOn } from "../../testing/desk.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";
import { snapshot } from "../../testing/snapshot.ts";

/** With the path and the headers exactly as given, which `fetch` would not allow. */
const statusOf = (url, { path = new URL(url).pathname, method = "GET", headers = {}, body = "" } = {}) =>
  new Promise((resolve, reject) =>
    request({ host: "127.0.0.1", port: new URL(url).port, path, method, headers, agent: false }, (response) =>
      resolve(response.destroy().statusCode),
    )
      .on("error", reject)
      .end(body),
  );

const NEW_PAGE = { file: "content/realms/pages/a.md", after: "Words" };
const saving = (desk, headers, from = desk.url) =>
  statusOf(desk.url, {
    path: `${new URL(from).pathname}calls/files.save?campaign=realms`,
    method: "POST",
    headers,
    body: JSON.stringify(NEW_PAGE),
  });

describe("nobody else gets in", () => {
  test("without the secret, or with another desk's or the preview's", async () => {
    const [desk, other] = [await deskOn(SMALL_SITE), await deskOn()];
    const { previewUrl } = await desk.call("shell.site");
    expect(desk.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
    for (const path of ["/", "/versions", "/assets/", "//", "/content/site.yaml", desk.url.slice(-34, -2)]) {
      expect(await statusOf(desk.url, { path })).toBe(403);
    }
    for (const from of [new URL("/", desk.url), other.url, previewUrl]) expect(await saving(desk, {}, from)).toBe(403);
    expect(await statusOf(previewUrl, { path: "/realms/" })).toBe(403);
    expect(Object.keys(snapshot(desk.root))).not.toContain(NEW_PAGE.file);
  });

  test("from a foreign Host or Origin, even with the secret", async () => {
    const desk = await deskOn(SMALL_SITE);
    const { previewUrl } = await desk.call("shell.site");
    const origins = ["https://example.org", "null", new URL(previewUrl).origin].map((origin) => ({ origin }));
    for (const headers of [{ host: "example.org" }, { host: "127.0.0.1.example.org" }, ...origins]) {
      expect(await saving(desk, headers)).toBe(403);
      expect(await statusOf(desk.url, { headers })).toBe(403);
    }
    expect(Object.keys(snapshot(desk.root))).not.toContain(NEW_PAGE.file);
    expect(await saving(desk, { origin: new URL(desk.url).origin })).toBe(200);
    expect(desk.read(NEW_PAGE.file)).toBe("Words");
  });
});

describe("the desk keeps to the site's files", () => {
  const refused = { kind: "refused", message: expect.stringContaining("not one of the site's files") };

  test("whatever path it is given", async () => {
    const desk = await deskOn({ ...SMALL_SITE, "notes.txt": "Mine" });
    const before = snapshot(desk.root);
    const paths = [
      "notes.txt",
      "../notes.txt",
      "content/../notes.txt",
      "content/realms/../../notes.txt",
      "content\\..\\notes.txt",
      "content//notes.txt",
      "content/.git/notes.txt",
      "content/a\0.txt",
      ".chronicle/notes.txt",
      join(desk.root, "notes.txt"),
    ];
    for (const file of paths) {
      await expect(desk.call("files.read", { file })).rejects.toMatchObject(refused);
      await expect(desk.call("files.save", { file, after: "x" })).rejects.toMatchObject(refused);
      await expect(desk.call("files.remove", { file })).rejects.toMatchObject(refused);
    }
    await expect(desk.call("shell.campaign", {}, { campaign: "../content/realms" })).rejects.toMatchObject({
      message: "This campaign is no longer in the folder.",
    });
    for (const path of ["assets/..%2F..%2Fchronicle.js", "content/site.yaml"]) {
      expect(await statusOf(desk.url + path)).toBe(404);
    }
    expect(snapshot(desk.root)).toEqual(before);
  });

  test("wherever a link leads", async () => {
    const [desk, outside] = [await deskOn(SMALL_SITE), scratch({ "diary.md": "Mine" })];
    symlinkSync(outside, join(desk.root, "content/realms/pages"));
    symlinkSync(outside, join(desk.root, "public"));
    symlinkSync(join(outside, "diary.md"), join(desk.root, "content/realms/diary.md"));
    for (const file of ["content/realms/pages/diary.md", "content/realms/diary.md", "public/diary.md", NEW_PAGE.file]) {
      await expect(desk.call("files.read", { file })).rejects.toMatchObject(refused);
      await expect(desk.call("files.save", { file, before: "Mine", after: "x" })).rejects.toMatchObject(refused);
      await expect(desk.call("files.remove", { file })).rejects.toMatchObject(refused);
    }
    symlinkSync(outside, join(desk.root, ".chronicle"));
    await desk.call("unsaved.keep", { key: "a", typed: { text: "x", base: "" } });
    expect(readdirSync(outside)).toEqual(["diary.md"]);
    expect(readFileSync(join(outside, "diary.md"), "utf8")).toBe("Mine");
  });

  test("whatever a history that came with the folder says", async () => {
    const step = { id: 1, time: 0, what: { en: "", fr: "" }, files: [{ file: "notes.txt" }] };
    const desk = await deskOn({ "notes.txt": "Mine", ".chronicle/desk-history/steps.json": JSON.stringify([step]) });
    await expect(desk.call("history.set", { id: 1, isUndone: true })).rejects.toMatchObject(refused);
    expect(desk.read("notes.txt")).toBe("Mine");
  });
});

test("an upload that is too large is refused before it is read", async () => {
  const desk = await deskOn(SMALL_SITE);
  const url = `${desk.url}calls/files.save`;
  const headers = { "content-type": "multipart/form-data; boundary=x", "content-length": "2000000000" };
  expect(await statusOf(url, { method: "POST", headers, body: "--x" })).toBe(413);
  const unmeasured = { "transfer-encoding": "chunked" };
  expect(await statusOf(url, { method: "POST", headers: unmeasured, body: " ".repeat(8_100_000) })).toBe(413);
  await expect(desk.call("files.save", { ...NEW_PAGE, after: "x".repeat(9e6) })).rejects.toMatchObject({
    message: "This is more than the 8 MB that the desk takes at once. Nothing was changed.",
  });
});

test("input of the wrong shape is refused", async () => {
  const desk = await deskOn(SMALL_SITE);
  expect(await statusOf(`${desk.url}calls/files.save`, { method: "POST", body: "{" })).toBe(400);
  expect(await statusOf(`${desk.url}calls/files.constructor`, { method: "POST", body: "{}" })).toBe(404);
  for (const input of [{ file: 3 }, { file: "public/run.js", after: "" }]) {
    await expect(desk.call("files.save", input)).rejects.toMatchObject({ message: expect.stringContaining("(file: ") });
  }
});
