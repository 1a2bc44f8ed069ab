import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { markdownToHtml } from "satteri";
import sharp from "sharp";
import { expect, test } from "vitest";
import { bbcode, markdown } from "../../node/exports/forum/dialects.ts";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { seenByGit } from "../../testing/git.ts";
import { FIRST_TURN, REALMS, realms } from "../../testing/realms.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";

const DRAFT = { "turns/2.yaml": "draft: true\ntitle: UNFINISHED" };

test.each([
  [
    "markdown",
    "# Realms · Turn 1: The raid\n\nIt *rained*.\n",
    "- **1. Red Fangs** · Size 5",
    "](https://example.org/club/realms/turns/1/)",
  ],
  [
    "bbcode",
    "It [i]rained[/i].",
    "[list]\n[*]The elves are arming\n[/list]",
    "[url=https://example.org/club/realms/turns/1/]",
  ],
  ["csv", "Turn,Rank,Realm,Played by,Size", "\n0,1,Red Fangs,Maud,4", "\n1,1,Red Fangs,Maud,5"],
])("%s holds the last published turn and no secret", async (format, ...parts) => {
  const { stdout } = await realms(DRAFT).run("export", "--format", format);
  for (const part of parts) expect(stdout).toContain(part);
  expect(stdout).not.toMatch(/NOTEBOOK|HARVEST|WHISPER|UNFINISHED/);
});

test("a story keeps its lists, quotations and links", async () => {
  const story = "> Run!\n\n1. one\n2. two\n\n[Rules](/realms/rules/), [b]x[/b] and @here.\n";
  const { stdout } = await realms({ "turns/2.md": story }).run("export", "--format", "bbcode");
  expect(stdout).toContain("[quote]Run![/quote]\n\n[list=1]\n[*]one\n[*]two\n[/list]\n\n");
  expect(stdout).toContain("[url=https://example.org/club/realms/rules/]Rules[/url], ［b］x［/b］ and @\u200bhere.");
});

test("a long turn is cut for Discord, or summed up", async () => {
  const site = realms({ "turns/2.md": "It rained, and ~~nobody~~ all came home.\n\n".repeat(100) });
  const [cut, digest] = [
    await site.run("export", "--format", "discord"),
    await site.run("export", "--format", "résumé"),
  ];
  const lengths = cut.stdout.split(/^✂.*/m).map((message) => message.trim().length);
  expect(lengths.length).toBeGreaterThan(3);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
  expect(digest.stdout).toMatch(/^# Realms · Turn 2\n\n(?!It rained).*Red Fangs/s);
  expect((await site.run("export")).stderr).toContain("`--format discord`");
  expect((await site.run("export", "--format", "phpBB")).stdout).toContain("and ~~nobody~~ all");
});

test("whatever a text holds, it stays text", async () => {
  const signs = [..."[]()<>*_`#!|~&\\-+=.:/ \n1a", "@everyone", "https://", "www.", "evil.com", "url", "amp;"];
  const words = fc.array(fc.constantFrom(...signs), { size: "medium" }).map((parts) => parts.join("").trim());
  await fc.assert(
    fc.asyncProperty(words, async (text) => {
      const { html } = await markdownToHtml(markdown.text(text));
      expect(html.replace(/<\/?p>/g, "")).not.toContain("<");
      expect(bbcode.text(text)).not.toMatch(/[[\]<>\n]/);
      expect(markdown.text(text) + bbcode.text(text)).not.toMatch(/@everyone|:\/\/|evil\.com/);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test("the map is a PNG, and the file's ending is enough to say so", async () => {
  const site = realms();
  await site.run("export", "--out", "maps/one.PNG");
  expect(await sharp(join(site.root, "maps/one.PNG")).metadata()).toMatchObject({ format: "png" });
});

test.each([
  [["--turn", "2"], "Turn 2 is not published"],
  [["--format", "bbcod"], "Did you mean `bbcode`?"],
  [["--out", "content/realms/turns/1.md"], "among your sources"],
  [["--out", "."], "is a folder"],
  [["--out", ".git/config"], "belongs to git"],
  [["--out", ".gitignore"], "belongs to git"],
  [["--turn", "0", "--turn", "1"], "--turn is given twice, as `0` and as `1`"],
])("export %j is refused", async (args, message) => {
  const site = realms(DRAFT);
  expect(await site.run("export", ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(site.read("turns/1.md")).toBe(FIRST_TURN);
});

test("a backup is a site that the next GM can go on with, and never replaces an older one", async () => {
  const site = realms({
    ...DRAFT,
    "campaign.yaml": `${REALMS}follows: Before\n`,
    "../before/campaign.yaml": "rules: none\n",
    "../other/campaign.yaml": "rules: none\n",
    "../../public/logo.svg": "<svg/>",
  });
  const links = (await site.run("keys", "realms")).stdout;
  await site.run("export", "realms", "--format", "backup");
  const files = unzipSync(readFileSync(join(site.root, "backups/realms-1.zip")));
  const heir = join(scratch(files), "realms");
  expect((await run(heir, "keys", "realms")).stdout).toBe(links);
  expect((await run(heir, "state", "realms")).stdout).toContain("turn 2");
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["realms/public/logo.svg", "realms/content/realms/.gitignore"]),
  );
  expect(existsSync(join(heir, "content/other"))).toBe(false);
  expect(readFileSync(join(site.root, "backups/.gitignore"), "utf8")).toBe("*\n");

  site.write("campaign.yaml", "broken: [");
  expect((await site.run("export", "realms", "--format", "backup")).stdout).toContain("realms-2.zip");
});

test.each(["dist/a.zip", "Public/deep/a.zip", "www/deep/a.zip", "link/a.zip"])(
  "a backup never lands in %s",
  async (out) => {
    const site = realms({ "../../public/logo.svg": "<svg/>" });
    mkdirSync(join(site.root, "www"));
    writeFileSync(join(site.root, "www/.chronicle-files"), "");
    symlinkSync(join(site.root, "public"), join(site.root, "link"), "junction");
    expect((await site.run("export", "--out", out)).stderr).toContain("would go out with the site");
    expect(existsSync(join(site.root, out))).toBe(false);
  },
);

test("a backup does not follow a link into the site", async () => {
  const root = scratch({ ...SMALL_SITE, "public/logo.svg": "" });
  symlinkSync(join(root, "public"), join(root, "backups"));
  expect((await run(root, "export", "--format", "backup")).code).toBe(1);
  expect(readdirSync(join(root, "public")).filter((name) => name.endsWith(".zip"))).toEqual([]);
});

test.each(["notes.md", "map.png", "table.csv", "backup.zip"])("%s replaces only its own last export", async (out) => {
  const root = scratch(SMALL_SITE);
  expect((await run(root, "export", "--out", out)).code).toBe(0);
  writeFiles(root, { "content/realms/turns/3.md": "It snowed." });
  expect((await run(root, "export", "--out", out)).code).toBe(0);
  writeFiles(root, { [out]: "mine" });
  expect(await run(root, "export", "--out", out)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("would be lost"),
  });
  expect(readFileSync(join(root, out), "utf8")).toBe("mine");
});

test.each(["backup.zip", "deep/#Théo [1] *.sav", "!keep"])("git takes no backup, even as %s", async (out) => {
  const root = scratch({ ...SMALL_SITE, ".gitignore": "!*.zip" });
  expect((await run(root, "export", "--format", "backup", "--out", out)).code).toBe(0);
  expect(existsSync(join(root, out))).toBe(true);
  expect(seenByGit(root)).not.toContain(out);
});

test("git takes neither a renamed backup nor renamed keys", async () => {
  const root = scratch(SMALL_SITE);
  const { stdout: links } = await run(root, "keys");
  await run(root, "export", "--format", "backup");
  const strays = {
    "Sauvegarde de mars.zip": readFileSync(join(root, "backups/realms-1.zip")),
    "content/realms/clés.yaml": readFileSync(join(root, "content/realms/keys.yaml")),
    "liens.txt": Buffer.from(`\ufeff${links}`, "utf16le"),
  };
  writeFiles(root, { ...strays, "notes.txt": "" });
  await run(root, "turn");
  expect(seenByGit(root).filter((file) => file in strays || file === "notes.txt")).toEqual(["notes.txt"]);
});

async function restored(root) {
  expect(await run(root, "export", "realms", "--out", "backup.zip")).toMatchObject({ code: 0, stderr: "" });
  return join(scratch(unzipSync(readFileSync(join(root, "backup.zip")))), "realms");
}

test("a restored backup knows where to publish, and keeps its keys and its site out of git", async () => {
  const root = scratch({ ...SMALL_SITE, "content/publish.yaml": "branch: pages\n" });
  await run(root, "keys");
  const heir = await restored(root);
  expect((await run(heir, "build")).code).toBe(0);
  const seen = seenByGit(heir);
  expect(seen).toEqual(expect.arrayContaining([".gitignore", "content/publish.yaml"]));
  expect(seen.filter((file) => /keys\.yaml|^dist/.test(file))).toEqual([]);
});

test.each([
  "follows: L'été\nbroken: [",
  'title: a\ntitle: b\n\tFollows : "l\'ete" # the first',
  "folows: L'été",
  "follows: L'étè 1",
  "follows:\n  - L'été",
  Buffer.from("follows: L'été", "latin1"),
  Buffer.from("\ufefffollows: L'été\r\n", "utf16le"),
])("a backup holds what its campaign follows, however that is written (%#)", async (text) => {
  const root = scratch(SMALL_SITE);
  const campaigns = { realms: text, "L'été": "follows: first", first: "rules: none", other: "rules: none" };
  for (const [name, yaml] of Object.entries(campaigns)) writeFiles(root, { [`content/${name}/campaign.yaml`]: yaml });
  expect(readdirSync(join(await restored(root), "content")).sort()).toEqual(["L'été", "first", "realms", "site.yaml"]);
});

test("a backup passes over editors' locks", async () => {
  const root = scratch({ ...SMALL_SITE, "public/~$rules.docx": "", "public/rules.docx": "" });
  for (const link of ["content/realms/turns/.#1.md", "public/gone"]) symlinkSync("gm@laptop.4242", join(root, link));
  const heir = await restored(root);
  expect(readdirSync(join(heir, "content/realms/turns"))).toEqual(["1.md", "2.md"]);
  expect(readdirSync(join(heir, "public"))).toEqual(["rules.docx"]);
});
