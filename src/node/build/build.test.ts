import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { boxOf, unseal } from "../../core/chronicle/seal.ts";
import { scratch, writeFiles } from "../../testing/campaigns.ts";
import { sampleChronicle, sampleDispatch } from "../../testing/sample-chronicle.ts";
import { snapshot } from "../../testing/snapshot.ts";
import { buildToy, toyRenderer } from "../../testing/toy-site.ts";
import { leftOutOfPublic } from "../public/public-folder.ts";

const realms = (turns) => sampleChronicle({ slug: "realms", turns });

async function built(files = {}, options = {}) {
  const root = scratch(files);
  await buildToy(root, options);
  return { root, dist: join(root, "dist") };
}

const cold = async (options = {}, files = {}) => snapshot((await built(files, options)).dist);

describe("the cache", () => {
  test("renders and writes only what changed", async () => {
    const { root } = await built();
    const renderer = toyRenderer();
    expect(await buildToy(root, { renderer })).toMatchObject({ written: 0, removed: 0 });
    expect(await buildToy(root, { renderer, chronicle: realms(4) })).toMatchObject({ written: 1, removed: 0 });
    expect(renderer.rendered).toEqual(["realms/turns/4/index.html"]);
  });

  const retitled = realms(3);
  retitled.turns[1] = { ...retitled.turns[1], title: "Edited" };
  test.each([
    ["an edit to an early turn", { chronicle: retitled }],
    ["a turn put back to draft", { chronicle: realms(1) }],
    ["a renamed campaign", { chronicle: sampleChronicle({ slug: "other" }) }],
    ["a change of settings", { title: "Another club" }],
    ["an upgrade", { renderer: toyRenderer("second") }],
  ])("gives a cold build's bytes after %s", async (_, change) => {
    const { root, dist } = await built();
    const before = snapshot(dist);
    await buildToy(root, change);
    expect(snapshot(dist)).not.toEqual(before);
    expect(snapshot(dist)).toEqual(await cold(change));
  });

  test("repairs files that were deleted or edited, even to the same size and date", async () => {
    const { root, dist } = await built();
    const before = snapshot(dist);
    const { size, atime, mtime } = statSync(join(dist, "index.html"));
    writeFiles(dist, { "index.html": "x".repeat(size) });
    utimesSync(join(dist, "index.html"), atime, mtime);
    for (const file of ["realms/turns/2", ".chronicle-files"]) rmSync(join(dist, file), { recursive: true });
    await buildToy(root);
    expect(snapshot(dist)).toEqual(before);
  });

  test.each([
    [
      "damaged",
      (cache) => readdirSync(join(cache, "notes")).map((note) => writeFiles(cache, { [`notes/${note}`]: "[[" })),
    ],
    ["deleted", (cache) => rmSync(cache, { recursive: true })],
  ])("can be %s, and stale pages still go", async (_, harm) => {
    const { root, dist } = await built();
    harm(join(root, ".chronicle"));
    expect(await buildToy(root, { chronicle: realms(1) })).toMatchObject({ written: 0, removed: 2 });
    expect(snapshot(dist)).toEqual(await cold({ chronicle: realms(1) }));
  });
});

describe("nothing is lost", () => {
  test("a build that fails leaves the last site as it was", async () => {
    const { root, dist } = await built();
    const before = snapshot(dist);
    const renderer = toyRenderer("second");
    const { render } = renderer.theme;
    renderer.theme.render = (page) =>
      page.address.includes("turns/3") ? Promise.reject(new Error("Bug")) : render(page);
    await expect(buildToy(root, { renderer })).rejects.toThrow("Bug");
    expect(snapshot(dist)).toEqual(before);
    expect(await buildToy(root)).toMatchObject({ written: 0 });
  });

  test("builds at once, of one site or of two, leave one whole site", async () => {
    const [root, other] = [scratch(), scratch()];
    const out = join(root, "dist");
    const editions = [5, 2, 4].map((turns) => ({ chronicle: realms(turns), renderer: toyRenderer(`${turns}`) }));
    await Promise.all(
      [root, root, other].map((site, index) => buildToy(site, { ...editions[index], out, mayErase: true })),
    );
    expect(await Promise.all(editions.map((edition) => cold(edition)))).toContainEqual(snapshot(out));
  });

  test("a folder that we did not make is refused", async () => {
    const root = scratch({ "dist/index.html": "mine" });
    await expect(buildToy(root)).rejects.toThrow("did not make, such as index.html, so nothing was written");
    expect(Object.keys(snapshot(join(root, "dist")))).toEqual(["index.html"]);
  });

  test("so is one that took the place of ours", async () => {
    const { root, dist } = await built();
    rmSync(dist, { recursive: true });
    writeFiles(dist, { "index.html": "mine" });
    await expect(buildToy(root)).rejects.toThrow("did not make");
  });

  test("files that others add to the output stay", async () => {
    const { root, dist } = await built({ "dist/.git/HEAD": "ref" });
    writeFiles(dist, { CNAME: "club.example", "realms/turns/3/notes.txt": "mine" });
    await buildToy(root, { chronicle: realms(1) });
    const kept = Object.keys(snapshot(dist));
    expect(kept).toEqual(expect.arrayContaining([".git/HEAD", "CNAME", "realms/turns/3/notes.txt"]));
    expect(kept).not.toContain("realms/turns/3/index.html");
  });

  test.each(["realms/turns/4", "realms/turns/4/index.html/notes.txt"])(
    "a stranger's %s is not cleared",
    async (file) => {
      const { root, dist } = await built();
      writeFiles(dist, { [file]: "mine" });
      const before = snapshot(dist);
      await expect(buildToy(root, { chronicle: realms(4), title: "New" })).rejects.toThrow("The site needs this name");
      expect(snapshot(dist)).toEqual(before);
    },
  );

  test("our own files give way: to a folder, to a file, to another case", async () => {
    const { root, dist } = await built({ "public/a": "1", "public/b/c/d": "2", "public/Logo.png": "3" });
    const after = { "public/a/b": "1", "public/b": "2", "public/logo.png": "3" };
    rmSync(join(root, "public"), { recursive: true });
    writeFiles(root, after);
    await buildToy(root);
    expect(snapshot(dist)).toEqual(await cold({}, after));
  });
});

describe("nothing outside is touched", () => {
  test("by a tampered list", async () => {
    const { root, dist } = await built({ "content/precious.md": "mine", "dist/.git/HEAD": "ref" });
    symlinkSync(join(root, "content"), join(dist, "way"));
    const lines = [
      "../content/precious.md",
      join(root, "content/precious.md"),
      "way/precious.md",
      ".git/HEAD",
      ".",
      "",
    ];
    appendFileSync(join(dist, ".chronicle-files"), [...lines, "realms", "a\0b", "x".repeat(5000)].join("\n"));
    await buildToy(root);
    expect(existsSync(join(root, "content/precious.md"))).toBe(true);
    expect(snapshot(dist)).toEqual({ ...(await cold({}, { "dist/.git/HEAD": "ref" })), way: "link" });
  });

  test.each([
    ["dist/realms", ""],
    ["dist/index.html", "index.html"],
    ["dist/index.html", ""],
    ["dist/.chronicle-files", "index.html"],
    [".chronicle", ""],
    [".chronicle/made", ""],
    [".chronicle/staging", ""],
  ])("through a link at %s", async (link, target) => {
    const { root, dist } = await built();
    const outside = scratch({ "index.html": "mine", "turns/3/index.html": "mine" });
    const before = snapshot(outside);
    rmSync(join(root, link), { recursive: true });
    symlinkSync(join(outside, target), join(root, link));
    await buildToy(root, { chronicle: realms(2), title: "New" });
    expect(snapshot(outside)).toEqual(before);
    expect(snapshot(dist)).toEqual(await cold({ chronicle: realms(2), title: "New" }));
  });

  test.each([
    ["public/notes.md", "content/notes.md", "a link that leads out of public/"],
    ["public/all", "content", "a link that leads out of public/"],
    ["public/loop", "public", "not an ordinary file"],
    ["public/gone", "nowhere", "This file does not exist"],
    ["dist", "content", "A folder is needed here"],
  ])("a link at %s to %s is refused", async (link, target, message) => {
    const root = scratch({ "content/notes.md": "secret", "public/a.txt": "" });
    symlinkSync(join(root, target), join(root, link));
    await expect(buildToy(root)).rejects.toThrow(message);
  });

  test.each([".", "..", "content", "content/site", "public/site", ".chronicle/site", "alias/site"])(
    "an output at %s is refused",
    async (out) => {
      const root = join(scratch({ "club/content/site.yaml": "" }), "club");
      symlinkSync(join(root, "content"), join(root, "alias"));
      await expect(buildToy(root, { out: join(root, out) })).rejects.toThrow("because it would mix with");
    },
  );
});

describe("public/", () => {
  test("is copied, litter aside", async () => {
    const files = await cold({}, { "public/.well-known/a.txt": "", "public/.DS_Store": "", "public/.git/HEAD": "" });
    const hidden = Object.keys(files).filter((file) => file.startsWith("."));
    expect(hidden).toEqual([".chronicle-files", ".nojekyll", ".well-known/a.txt"]);
  });

  test("cannot replace the list of our files, which a copy of an old site brings with it", async () => {
    const { root, dist } = await built({ "public/.chronicle-files": "precious.txt" });
    expect(snapshot(dist)).toEqual(await cold());
    expect(leftOutOfPublic(root)).toEqual([".chronicle-files"]);
  });

  test.each([
    ["INDEX.html", "published at /INDEX.html, which the site already uses"],
    ["realms", "published at /realms,"],
    ["index.html/a.txt", "published at /index.html,"],
    ["copy/keys.yaml", "holds the players' keys"],
    ["a:b.txt", "Rename this file"],
  ])("cannot hold %s", async (file, message) => {
    const root = scratch({ [`public/${file}`]: "" });
    const refusal = { message: expect.stringContaining(message), file: join(root, "public", file) };
    await expect(buildToy(root)).rejects.toMatchObject(refusal);
  });
});

test("a campaign cannot take the name of one of our pages", async () => {
  const root = scratch();
  const refusal = { message: expect.stringContaining("/search/index.html"), file: join(root, "content/search") };
  await expect(buildToy(root, { chronicle: sampleChronicle({ slug: "search" }) })).rejects.toMatchObject(refusal);
});

test("dispatches are published sealed, one turn's all of one size", async () => {
  const [orcs, elves] = [1, 2].map((byte) => Buffer.alloc(32, byte).toString("base64url"));
  const long = {
    ...sampleDispatch("orcs", 1),
    awaited: [[createHash("shake256", { outputLength: 50_000 }).digest("base64")]],
  };
  const post = (dispatch) => [
    { player: "orcs", key: orcs, dispatches: [dispatch] },
    { player: "elves", key: elves, dispatches: [sampleDispatch("elves", 1)] },
  ];
  const { root, dist } = await built({}, { post: post(sampleDispatch("orcs", 1)) });
  await buildToy(root, { post: post(long) });
  const letter = async (key) => readFileSync(join(dist, "realms/dispatch", await boxOf(key), "1.bin"));
  expect(JSON.parse(await unseal(orcs, await letter(orcs))).dispatch).toEqual(long);
  expect((await letter(elves)).length).toBe((await letter(orcs)).length);
  const everything = Object.keys(snapshot(dist)).map((file) => file + readFileSync(join(dist, file), "latin1"));
  expect(everything.filter((text) => ["Hidden army", orcs, elves].some((secret) => text.includes(secret)))).toEqual([]);
});
