import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch, writeFiles } from "../../../testing/campaigns.ts";
import { git } from "../../../testing/git.ts";
import { SMALL_SITE } from "../../../testing/small-site.ts";
import { recordTurns } from "./corrections.ts";
import { readSite } from "./volumes.ts";

const [TURN_1, TURN_2, RECORD] = ["content/realms/turns/1.md", "content/realms/turns/2.md", "content/published.yaml"];
const rewritten = (from, to) => ({ [TURN_1]: SMALL_SITE[TURN_1].replace(from, to) });
const OTHER_WINNER = rewritten("winner: orcs", "winner: elves");

const volumesIn = async (root) => (await readSite(root, false)).site.volumes;
const markedIn = async (root) =>
  (await volumesIn(root))[0].chronicle.turns.filter(({ corrected }) => corrected).map(({ number }) => number);

async function published(root) {
  recordTurns(root, await volumesIn(root), "en");
  return root;
}

test.each([
  ["another winner", OTHER_WINNER, [1]],
  ["other land, which later turns only carry over", rewritten("hex: B1", "hex: B2"), [1]],
  ["a mended story", rewritten("It rained.", "It poured."), []],
  ["a secret", rewritten("WHISPER", "SHOUT"), []],
  ["a new turn", { "content/realms/turns/3.md": "Snow." }, []],
  [
    "another language",
    { "content/realms/campaign.yaml": `language: fr\n${SMALL_SITE["content/realms/campaign.yaml"]}` },
    [],
  ],
])("after %s, the corrected turns are told from the rest", async (_, files, marked) => {
  const root = await published(scratch(SMALL_SITE));
  expect(await markedIn(writeFiles(root, files))).toEqual(marked);
});

test("a turn's fingerprint is the one that clubs have on file", async () => {
  expect(readFileSync(join(await published(scratch(SMALL_SITE)), RECORD), "utf8")).toContain('1: "6b714351c8bb"');
});

test("an open turn may change, and a withdrawn one is remembered", async () => {
  const root = await published(scratch({ ...SMALL_SITE, [TURN_2]: "---\nstatus: open\n---\n" }));
  const fought = "---\nbattles: [{ attacker: orcs, defender: elves, winner: orcs }]\n---\n";
  expect(await markedIn(await published(writeFiles(root, { [TURN_2]: fought })))).toEqual([]);
  await published(writeFiles(root, { [TURN_2]: "---\ndraft: true\n---\n" }));
  expect(await markedIn(writeFiles(root, { [TURN_2]: "Peace." }))).toEqual([2]);
});

test("only a publication counts, and its mark follows the sources to another computer", async () => {
  const [root, remote, copy] = [scratch({ ...SMALL_SITE, ...OTHER_WINNER }), scratch(), scratch()];

  const online = () => git(remote, "show", "pages:realms/turns/1/index.html");
  git(remote, "init", "--bare");
  await run(root, "build");
  await run(writeFiles(root, SMALL_SITE), "publish", "--remote", remote, "--branch", "pages");
  expect(online()).not.toContain("corrected");

  await run(writeFiles(root, OTHER_WINNER), "publish");
  expect(online()).toContain("This turn was corrected after it was published.");
  cpSync(join(root, "content"), join(copy, "content"), { recursive: true });
  expect(await run(copy, "build")).toMatchObject({ code: 0, stderr: "" });
  expect(readFileSync(join(copy, "dist/realms/turns/1/index.html"), "utf8")).toBe(online());
});
