import { expect, test } from "vitest";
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
