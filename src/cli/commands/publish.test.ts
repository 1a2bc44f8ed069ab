import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lastPublication, recordPublication } from "../../node/campaigns/publishing/publication.ts";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { git } from "../../testing/git.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";
import { snapshot } from "../../testing/snapshot.ts";

const SITE = { ...SMALL_SITE, "content/site.yaml": "title: The Club" };
const TURN_2 = "content/realms/turns/2.md";
const discard = (root, ...names) => names.map((name) => rmSync(join(root, name), { recursive: true }));

/** The sources alone, as another GM would have them. */
function copyOf(root) {
  const copy = scratch();
  cpSync(join(root, "content"), join(copy, "content"), { recursive: true });
  return copy;
}

async function published(files = {}) {
  const [root, remote] = [scratch({ ...SITE, ...files }), scratch()];
  git(remote, "init", "--bare");
  git(remote, "config", "uploadpack.allowFilter", "true");
  await run(root, "keys");
  expect(await run(root, "publish", "--remote", remote, "--branch", "pages")).toMatchObject({ code: 0 });
  return { root, remote, tip: () => git(remote, "rev-parse", "pages") };
}

describe("publish", () => {
  test.each([
    ["a later turn", { "content/realms/turns/3.md": "Snow." }, "- turn 3 of realms\n"],
    ["more of a turn", { [TURN_2]: "It cleared. Then it froze." }, "- part of what turn 2 of realms says\n"],
    ["a secret", { [TURN_2]: "---\nrumours: [{ text: Psst, to: orcs }]\n---\nIt cleared." }, "- dispatches of turn 2"],
    ["a page", { "content/realms/pages/gods.md": "Many." }, "- realms/pages/gods/\n"],
    ["a file", { "public/CNAME": "club.example" }, "- CNAME\n"],
  ])("from an older copy does not erase %s until told to", async (_, change, loss) => {
    const { root, tip } = await published();
    const older = copyOf(root);
    expect(await run(writeFiles(root, change), "publish")).toMatchObject({ code: 0 });
    const before = tip();
    expect(await run(older, "publish")).toMatchObject({ code: 1, stderr: expect.stringContaining(loss) });
    expect(tip()).toBe(before);
    expect(await run(older, "publish", "--yes")).toMatchObject({ code: 0 });
    expect(tip()).not.toBe(before);
  });

  test("never takes a missing campaign or turn for a withdrawal", async () => {
    const { root } = await published();
    discard(root, TURN_2);
    expect((await run(root, "publish")).stderr).toContain(":\n  - turn 2 of realms\nYour files");
    discard(root, "content/realms");
    expect((await run(root, "publish")).stderr).toContain(":\n  - the whole campaign realms\nYour files");
  });

  test("lets a GM correct and withdraw, from any copy of the latest sources", async () => {
    const { root, remote } = await published({ "content/realms/pages/gods.md": "Many." });
    const copy = writeFiles(copyOf(root), { [TURN_2]: "---\ndraft: true\n---\n" });
    discard(copy, "content/realms/pages");
    expect(await run(copy, "publish")).toMatchObject({ code: 0 });
    expect(git(remote, "ls-tree", "-r", "pages")).not.toMatch(/gods|turns\/2|publish\.yaml/);
  });

  test("adds to a site that it has no record of", async () => {
    const { root, remote } = await published();
    const copy = writeFiles(copyOf(root), { "content/realms/turns/3.md": "Snow.", [TURN_2]: "It cleared at last." });
    discard(copy, "content/publish.yaml");
    expect(await run(copy, "publish", "--remote", remote, "--branch", "pages")).toMatchObject({ code: 0 });
  });

  test("keeps a token out of the sources", () => {
    const root = scratch(SITE);
    const publication = { remote: "https://me:TOKEN@example.invalid/a.git", branch: "pages", edition: "123" };
    recordPublication(root, publication, "en");
    expect(readFileSync(join(root, "content/publish.yaml"), "utf8")).not.toContain("TOKEN");
    expect(lastPublication(root)).toEqual(publication);
    expect(lastPublication(copyOf(root))).toEqual({ ...publication, remote: "https://example.invalid/a.git" });
  });
});

test("build --out erases its own pages, and another copy's only when told to", async () => {
  const [root, out] = [scratch(SITE), scratch()];
  await run(root, "build", "--out", out);
  const before = snapshot(out);
  const other = writeFiles(copyOf(root), { [TURN_2]: "Fog." });
  expect((await run(other, "build", "--out", out)).stderr).toContain("part of what turn 2 of realms says");
  expect(snapshot(out)).toEqual(before);
  discard(root, ".chronicle", TURN_2);
  expect(await run(root, "build", "--out", out)).toMatchObject({ code: 0 });
  expect(existsSync(join(out, "realms/turns/2"))).toBe(false);
  expect(await run(other, "build", "--out", out)).toMatchObject({ code: 0 });
  expect((await run(root, "build", "--out", out)).stderr).toContain("- turn 2 of realms");
  expect(await run(root, "build", "--out", out, "--yes")).toMatchObject({ code: 0 });
});
