import { expect, test } from "vitest";
import { campaignOf, run } from "../../testing/campaigns.ts";
import { realms } from "../../testing/realms.ts";

test("lists each order as it is written, with its odds and its cost", async () => {
  const { stdout } = await realms().run("options", "Wood Elves");
  expect(stdout).toMatch(/^What Wood Elves may do in turn 2\n\nEvents\n/);
  expect(stdout).toMatch(/\{ event: double-agent, target: orcs \} +50% chance +Double Agent/);
  expect(stdout).toMatch(/- claim: C2 .* · 2 points\n/);
});

test("follows a draft, and says so", async () => {
  const battle = "battles: [{ attacker: elves, defender: orcs, winner: orcs, result: minor }]";
  const site = realms({ "turns/2.yaml": `status: open\ndraft: true\n${battle}` });
  const { stdout, stderr } = await site.run("options", "realms", "elves");
  expect(stdout.match(/- \w+:/g)).toEqual(["- raid:"]);
  expect(stderr).toContain("a draft");
});

test("asks for a player", async () => {
  expect(await realms().run("options")).toMatchObject({ code: 1, stderr: "Name a player: orcs or elves.\n" });
});

test("gives one line to many offers that differ only by their target", async () => {
  const campaign = campaignOf({
    "campaign.yaml": `rules: planetary-empires
house-rules: { starting-hexes: 10, victory-size: none }
players:
  guard: { faction: imperial-guard, hexes: [A1], allow: A latecomer }
  daemons: { faction: daemons, hexes: [B1, C1, D1, E1, F1, G1, H1, I1, J1, K1] }
`,
    "map.yaml": "grid: plains plains plains plains plains plains plains plains plains plains plains\n",
  });
  const { stdout, stderr } = await run(campaign, "options", "guard");
  expect(stdout.match(/at: \w+/g), stderr).toEqual(["at: B1", "at: C1"]);
  expect(stdout).toContain("likewise D1, E1, F1, G1, H1, I1, J1, K1 · 7+ on 2D6\n");
  expect(stdout).toMatch(/attacks: \{ guard: pass \} +Attack nobody/);
});
