import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../testing/campaigns.ts";
import { snapshot } from "../../testing/snapshot.ts";
import { buildToy } from "../../testing/toy-site.ts";
import { pushSite } from "./branch.ts";
import { destinationOf } from "./destination.ts";
import { withoutPasswords } from "./git.ts";

const GM = ["-c", "user.name=GM", "-c", "user.email=gm@example.org", "-c", "init.defaultBranch=main"];
const git = (cwd, ...words) => execFileSync("git", [...GM, ...words], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

function bareRepository() {
  const remote = scratch();
  git(remote, "init", "--bare");
  return remote;
}

function commit(folder, files) {
  writeFiles(folder, files);
  git(folder, "init");
  git(folder, "add", "--all");
  git(folder, "commit", "--allow-empty", "--message", "Work");
  return folder;
}

async function publish(root, remote, { branch = "gh-pages", title = "Club" } = {}) {
  const destination = await destinationOf({ remote, branch }, root, root);
  let outcome = { isNew: false };
  await buildToy(root, {
    title,
    next: async (built) => (outcome = await pushSite(built, destination, { mayErase: true })),
  });
  return outcome.isNew;
}

test("the site alone is pushed, byte for byte, as one commit that the next replaces", async () => {
  const remote = bareRepository();
  const root = commit(scratch(), {
    "content/a/campaign.yaml": "",
    "public/é $(x).txt": "a\r\n",
    ".gitignore": "dist",
  });
  git(root, "remote", "add", "pages", remote);
  const own = snapshot(join(root, ".git"));
  expect(await publish(root, "pages")).toBe(true);
  writeFiles(root, { "dist/stray.txt": "mine" });
  expect(await publish(root, "pages")).toBe(false);
  expect(await publish(root, "pages", { title: "New" })).toBe(true);

  expect(git(remote, "rev-list", "--all", "--count")).toBe("1");
  const copy = scratch();
  git(remote, `--work-tree=${copy}`, "checkout", "gh-pages", "--", ".");
  const { "stray.txt": _, ...site } = snapshot(join(root, "dist"));
  expect(snapshot(copy)).toEqual(site);
  expect(snapshot(join(root, ".git"))).toEqual(own);
});

test("only what has changed is sent, whether or not the cache remembers the rest", async () => {
  const [root, remote] = [scratch(), bareRepository()];
  // Each push then stays as the pack that was sent.
  git(remote, "config", "receive.unpackLimit", "1");
  const received = () => Number(/size-pack: (\d+)/.exec(git(remote, "count-objects", "-v"))[1]);
  writeFiles(root, { "public/rules.pdf": randomBytes(500_000) });
  await publish(root, remote);
  const first = received();
  await publish(root, remote, { title: "Second" });
  rmSync(join(root, ".chronicle"), { recursive: true });
  await publish(root, remote, { title: "Third" });
  expect(first).toBeGreaterThan(480);
  expect(received() - first).toBeLessThan(10);
  expect(git(remote, "rev-list", "--all", "--count")).toBe("1");
  expect(git(remote, "show", "gh-pages:index.html")).toContain("Third");
  expect(git(remote, "fsck", "--no-dangling")).toBe("");
  expect(existsSync(join(remote, "shallow"))).toBe(false);

  const other = bareRepository();
  await publish(root, other, { title: "Third" });
  expect(git(other, "rev-parse", "gh-pages^{tree}")).toBe(git(remote, "rev-parse", "gh-pages^{tree}"));
});

test("a remote that holds the sources, or once did, is refused", async () => {
  const remote = bareRepository();
  const sources = commit(scratch(), { "club/content/realms/campaign.yaml": "" });
  git(sources, "rm", "-r", "club");
  git(commit(sources, {}), "push", remote, "main:old");
  await expect(publish(scratch(), remote)).rejects.toThrow("sources (club/content/realms/campaign.yaml)");
  expect(git(remote, "branch")).toBe("old");
});

test("a branch that we did not make is never overwritten, and other branches do not matter", async () => {
  const [root, remote] = [scratch(), bareRepository()];
  git(commit(scratch(), { "README.md": "" }), "push", remote, "main");
  const theirs = git(remote, "rev-parse", "main");
  await expect(publish(root, remote, { branch: "main" })).rejects.toThrow("holds work that chronicle did not make");
  expect(await publish(root, remote)).toBe(true);
  expect(git(remote, "rev-parse", "main")).toBe(theirs);
});

test("nor is work added on top of ours", async () => {
  const [root, remote, clone] = [scratch(), bareRepository(), scratch()];
  await publish(root, remote);
  git(clone, "clone", "--branch", "gh-pages", remote, ".");
  git(commit(clone, { CNAME: "club.example" }), "push");
  await expect(publish(root, remote, { title: "New" })).rejects.toThrow("put it in public/");
  expect(git(remote, "show", "gh-pages:CNAME")).toBe("club.example");
});

test("a wrong address or branch is explained", async () => {
  const root = scratch();
  await expect(publish(root, join(root, "nowhere"))).rejects.toThrow("Nothing was published, because git failed");
  await expect(publish(root, bareRepository(), { branch: "a:b" })).rejects.toThrow("cannot name a git branch");
});

test.each([
  ["origin", () => "origin"],
  ["origin", (remote) => `${remote}/`],
  ["origin", (remote) => `file://${remote}`],
  ["origin", () => "."],
  ["github", () => "github"],
])("the sources' own remote %s is refused while it is still empty (%#)", async (name, typed) => {
  const [root, remote] = [commit(scratch(), { "content/site.yaml": "" }), bareRepository()];
  git(root, "remote", "add", name, remote);
  await expect(publish(root, typed(remote))).rejects.toThrow("is where git keeps or sends your sources");
  expect(git(remote, "branch")).toBe("");
});

test("however its address is written", async () => {
  const root = commit(scratch(), {});
  git(root, "remote", "add", "origin", "git@example.invalid:Club/realms.git");
  const to = (remote) => destinationOf({ remote, branch: "gh-pages" }, root, root);
  await expect(to("https://me:word@example.invalid/club/realms/")).rejects.toThrow("sends your sources");
  await expect(to("ssh://git@example.invalid:22/club/realms.git")).rejects.toThrow("sends your sources");
  expect((await to("https://example.invalid/club/site")).remote).toBe("https://example.invalid/club/site");
});

test.each([
  ["https://me:p@ss@example.invalid/a.git?token=t", "https://example.invalid/a.git"],
  ["HTTPS://token@example.invalid/a", "HTTPS://example.invalid/a"],
  ["ssh://git:word@example.invalid:22/a", "ssh://git@example.invalid:22/a"],
  ["git@example.invalid:a.git", "git@example.invalid:a.git"],
])("%s is shown and stored without its secret", (typed, shown) => expect(withoutPasswords(typed)).toBe(shown));
