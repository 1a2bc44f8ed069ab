import crypto from "node:crypto";
import { chmodSync, readdirSync, statSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { FIRST_TURN, REALMS, realms } from "../../testing/realms.ts";

beforeEach(() => {
  const loaded = vi.spyOn(crypto, "randomInt").mockReturnValue(3);
  return () => loaded.mockRestore();
});

const UNROLLED = FIRST_TURN.replace("[3, 4]", "");

test("writes the dice in place, in a draft too, and says what it rolled", async () => {
  const draft = UNROLLED.replace("title", "draft: true\ntitle");
  const site = realms({ "turns/1.md": draft });
  chmodSync(site.path("turns/1.md"), 0o600);
  const { mode } = statSync(site.path("turns/1.md"));
  const { code, stdout } = await site.run("roll");
  expect([code, ...stdout.split("\n").slice(1)]).toEqual([
    0,
    "  2D6 for the raid of Red Fangs: 4, 4",
    "The turn is complete.",
    "",
  ]);
  const marks = "machine-rolled:\n  conquest/orcs/2/raid: [4, 4]\n---\nIt";
  expect(site.read("turns/1.md")).toBe(draft.replace("raid:", "raid: [4, 4]").replace("---\nIt", marks));
  expect([readdirSync(site.path("turns")), statSync(site.path("turns/1.md")).mode]).toEqual([["1.md"], mode]);
  expect((await site.run("roll")).stdout).toContain("Nothing can be rolled now");
});

test("rolls the first turn that lacks dice, whatever follows it", async () => {
  const site = realms({ "turns/1.md": UNROLLED, "turns/2.yaml": "status: open\n" });
  await site.run("roll");
  expect([(await site.run("check")).code, site.read("turns/2.yaml")]).toEqual([0, "status: open\n"]);
});

test.each([
  ["an illegal order", { "turns/1.md": UNROLLED.replace("B2", "D1") }, "D1"],
  ["a slip of typing", { "turns/1.md": UNROLLED.replace("winner", "wimmer") }, "`winner`"],
  ["no turn", { "turns/1.md": undefined }, "Start one with `chronicle turn`"],
])("refuses %s", async (_, files, message) => {
  const site = realms(files);
  expect(await site.run("roll")).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  if (files["turns/1.md"]) expect(site.read("turns/1.md")).toBe(files["turns/1.md"]);
});

test("keeps a file that was saved meanwhile, and shows no die", async () => {
  const site = realms({ "turns/1.md": UNROLLED });
  vi.mocked(crypto.randomInt).mockImplementationOnce(() => {
    site.write("turns/1.md", FIRST_TURN);
    return 3;
  });
  expect(await site.run("roll")).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining("changed while") });
  expect([site.read("turns/1.md"), readdirSync(site.path("turns"))]).toEqual([FIRST_TURN, ["1.md"]]);
});

test("keeps dice that show an order to be wrong", async () => {
  const site = realms({
    "campaign.yaml": REALMS.replace("seasons: false", "seasons: true"),
    "turns/1.md": "---\nspring: { orcs: { target: B2 } }\n---\n",
  });
  const { code, stderr } = await site.run("roll");
  expect([code, site.read("turns/1.md")]).toEqual([1, expect.stringContaining("{ target: B2, roll: 4 }")]);
  expect(stderr).toMatch(/These dice stand[\s\S]*Earthquake/);
});

test("names the decision that is owed, and what waits for it, in the campaign's language", async () => {
  const site = realms({
    "campaign.yaml": `${REALMS.replace("seasons: false", "seasons: true")}language: fr\n`,
    "turns/1.md": "---\nspring: { orcs: { roll: } }\n---\n",
  });
  const { stdout } = await site.run("roll");
  expect(stdout).toMatch(/Reste à fournir :\n {2}orcs : une décision pour .*avec, au choix : A1, D3\n/);
  expect(stdout).toContain("Le prochain jet en dépend : 2D6 pour l'hiver");
});
