import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { SMALL_SITE, secretsIn } from "../../testing/small-site.ts";
import { snapshot } from "../../testing/snapshot.ts";
import { phonePhoto } from "../../testing/toy-site.ts";

const FINISHED = {
  ...SMALL_SITE,
  "content/realms/turns/3.md": "---\nend: { winners: [orcs], why: Summer came }\n---\n![The table](table.jpg)\n",
  "content/realms/turns/table.jpg": await phonePhoto(300, 200),
};

const unzipped = (root) => scratch(unzipSync(readFileSync(join(root, "dist/realms/realms.zip"))));

async function sealedSite(...flags) {
  const root = scratch(FINISHED);
  expect(await run(root, "archive", ...flags)).toMatchObject({ code: 0, stderr: "" });
  return root;
}

test.each([
  [[], ["HARVEST"]],
  [["--with-private"], ["HARVEST", "WHISPER"]],
])("sealing with %j reveals %j", async (flags, revealed) => {
  const root = await sealedSite(...flags);
  for (const folder of [join(root, "content/realms/archive"), join(root, "dist"), unzipped(root)]) {
    expect(secretsIn(folder)).toEqual(revealed);
  }
});

test("a sealed campaign is built from its record, whatever becomes of its sources", async () => {
  const root = await sealedSite();
  const before = snapshot(join(root, "dist"));
  for (const gone of ["dist", ".chronicle", "content/realms/turns", "content/realms/campaign.yaml"]) {
    rmSync(join(root, gone), { recursive: true });
  }
  writeFiles(root, { "content/realms/turns/7.yaml": "[", "content/realms/keys-made.yaml": "orcs: 1" });
  expect((await run(root, "check")).code).toBe(0);
  expect((await run(root, "build")).code).toBe(0);
  expect(snapshot(join(root, "dist"))).toEqual(before);
});

test("an unfinished campaign is sealed only on the GM's word, and only once", async () => {
  const root = scratch(SMALL_SITE);
  const before = snapshot(root);
  expect(await run(root, "archive")).toMatchObject({ code: 1, stderr: expect.stringContaining("Realms is not over") });
  expect(snapshot(root)).toEqual(before);
  expect((await run(root, "archive", "--yes")).stdout).toContain("Realms is sealed at turn 2");
  expect((await run(root, "archive", "--yes")).stderr).toContain("already sealed");
});

test("undoing gives back the sources and the site as they were", async () => {
  const [root, never] = [await sealedSite("--with-private"), scratch(FINISHED)];
  await run(root, "archive", "--undo");
  for (const site of [root, never]) await run(site, "build");
  for (const part of ["content", "dist"]) expect(snapshot(join(root, part))).toEqual(snapshot(join(never, part)));
  expect((await run(root, "archive", "--undo")).stderr).toContain("not sealed");
});

test.each([
  { "content/realms/turns/2.md": "Rewritten." },
  { "content/realms/campaign.yaml": "[" },
  { "content/realms/archive/mine.txt": "" },
  { "content/realms/turns/table.jpg": "damaged" },
  { "content/realms/turns/table.jpg": await phonePhoto(200, 300) },
])("undoing keeps an archive that cannot be made again (%#)", async (change) => {
  const root = writeFiles(await sealedSite(), change);
  const archive = snapshot(join(root, "content/realms/archive"));
  expect((await run(root, "archive", "--undo")).stdout).toContain("it is kept");
  expect(snapshot(join(root, "content/realms/archive-undone-1"))).toEqual(archive);
});

test("check finds a damaged record", async () => {
  const root = scratch({ "content/realms/archive/chronicle.json": "{" });
  expect(await run(root, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining("archive is damaged") });
});

test("no command lets the GM believe that an edit to a sealed campaign will be published", async () => {
  const root = await sealedSite();
  for (const command of ["check", "build", "state", "explain orcs", "rules", "dispatch orcs", "turn", "roll"]) {
    expect((await run(root, ...command.split(" "))).stderr, command).toContain("`chronicle archive --undo`");
  }
});

test("of two runs at once, one seals the campaign whole and the other says so", async () => {
  const [root, alone] = [scratch(FINISHED), await sealedSite()];
  const runs = await Promise.all([run(root, "archive"), run(root, "archive")]);
  expect(runs.map(({ code }) => code).sort()).toEqual([0, 1]);
  expect(runs.map(({ stderr }) => stderr).join()).toContain("already sealed");
  expect(snapshot(join(root, "content"))).toEqual(snapshot(join(alone, "content")));
});

test.each([
  { "3.yaml": "draft: true\nend: { winners: [orcs], why: Summer came }" },
  { "3.yaml": "draft: true\nbattles: 7\nend: { winners: [orcs] }" },
  { "3.yaml": "draft: true", "4.yaml": "end: { winners: [orcs], why: Summer came }" },
])("an ending that is still a draft is never left out (%#)", async (turns) => {
  const root = scratch(SMALL_SITE);
  writeFiles(join(root, "content/realms/turns"), turns);
  const stderr = expect.stringMatching(/not sealed: it ends in turn \d.*Remove `draft: true` from .*3\.yaml/);
  expect(await run(root, "archive", "--yes")).toMatchObject({ code: 1, stderr });
  expect(existsSync(join(root, "content/realms/archive"))).toBe(false);
});

test("other drafts are left out, and named", async () => {
  const drafts = { "turns/3.yaml": "draft: true", "pages/epilogue.md": "---\ndraft: true\n---\nSo it ended." };
  const root = scratch(SMALL_SITE);
  writeFiles(join(root, "content/realms"), drafts);
  expect((await run(root, "archive", "--yes")).stdout).toMatch(
    /Left out .*3\.yaml and .*epilogue\.md.*sealed at turn 2/s,
  );
});

test("a campaign sealed in an open turn asks for nothing more", async () => {
  const turn = "status: open\ndeadline: 2031-03-04\nbattles: [{ attacker: orcs, defender: elves }]";
  const root = scratch({ ...SMALL_SITE, "content/realms/turns/3.yaml": turn });
  const asking = () =>
    Object.keys(snapshot(join(root, "dist"))).filter(
      (file) =>
        /html$/.test(file) && /Deadline:|id="awaited"|to fight/.test(readFileSync(join(root, "dist", file), "utf8")),
    );
  await run(root, "build");
  expect(asking()).toContain("realms/index.html");
  await run(root, "archive", "--yes");
  expect(asking()).toEqual([]);
  expect((await run(root, "export")).stdout).toContain("The campaign ended before this battle was played.");
  expect((await run(root, "archive", "--undo")).stdout).not.toContain("it is kept");
});
