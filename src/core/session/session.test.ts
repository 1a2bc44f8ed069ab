import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { sessionAt } from "../../node/campaigns/open.ts";
import { writeChanges } from "../../node/files/changes.ts";
import { campaignOf, writeFiles } from "../../testing/campaigns.ts";
import { sessionOf } from "../../testing/in-memory.ts";
import { partsOf, resolved } from "../input/files/names.ts";

const setup = {
  "campaign.yaml": `rules: mighty-empires
house-rules: { seasons: false }
players:
  elves: { capital: A1 }
  orcs: { capital: C1, hexes: [B1] }`,
  "map.yaml": "grid: plains plains plains",
};
const battle = "battles: [{ attacker: elves, defender: orcs, winner: elves }]\n";
const raid = (dice) => `${battle}conquest: { elves: [{ raid: ${dice} }] }\n`;
const titling = [{ op: "set", path: ["title"], value: "Thaw" }];
const after = (files, changes) => ({ ...files, ...Object.fromEntries(changes.map((one) => [one.file, one.after])) });

test("an edit changes the open turn, and nothing else in it", async () => {
  const before = "status: open # Until Sunday\n";
  const session = await sessionOf({ ...setup, "turns/01.yaml": before });
  expect(await session.apply(titling)).toEqual([{ file: "turns/01.yaml", before, after: `${before}title: Thaw\n` }]);
});

test("an edit opens the next turn if none is open", async () => {
  const files = { ...setup, "turns/01.yaml": raid(7) };
  const changes = await (await sessionOf(files)).apply(titling);
  expect(changes).toMatchObject([{ file: "turns/02.yaml", before: undefined }]);
  const { last } = await sessionOf(after(files, changes));
  expect([last.number, last.isOpen, last.orders.title]).toEqual([2, true, "Thaw"]);
});

test("a roll returns the dice that make a turn whole", async () => {
  const files = { ...setup, "turns/1.yaml": raid("") };
  const session = await sessionOf(files);
  expect((await session.check()).problems).toMatchObject([{ severity: "error" }]);
  const { changes } = await session.roll(() => 3);
  expect((await (await sessionOf(after(files, changes))).check()).problems).toEqual([]);
});

test.each([{}, { "turns/1.md": "---\nstatus: open\n---\n" }])("a file written meanwhile is kept", async (turns) => {
  const path = campaignOf({ ...setup, ...turns });
  const session = await sessionAt(path);
  const changes = await session.apply(titling);
  writeFiles(path, { "turns/1.md": "Mine." });
  expect(() => writeChanges(session.campaign.folder, changes, () => "Changed")).toThrow("Changed");
  expect(readFileSync(join(path, "turns/1.md"), "utf8")).toBe("Mine.");
});

test.each(["a.jpg", "./a.b.jpg", "../reports//a", "../../../a", "/a/.b", "a/../b.", "a.jpg/"])(
  "the path %s is read as Node reads it",
  (path) => {
    const file = resolved("turns", path);
    expect(file).toBe(posix.join("turns", path));
    if (!file.endsWith("/")) expect(posix.parse(file)).toMatchObject(partsOf(file));
  },
);
