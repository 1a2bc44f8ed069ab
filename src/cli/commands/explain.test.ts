import { expect, test } from "vitest";
import { REALMS, realms } from "../../testing/realms.ts";

test("a figure is the sum of what happened", async () => {
  expect((await realms().run("explain", "red fangs", "gold")).stdout).toBe(`Red Fangs, at the end of turn 1

Gold: 170
  Setup    +100    100  Red Fangs took the field.
  Turn 1    +70    170  Red Fangs went raiding and came home with 70 gold. [dice: 3+4]
`);
});

test("an earlier turn, a French name for the figure, and the campaign's name", async () => {
  const site = realms({ "campaign.yaml": `${REALMS}language: fr` });
  expect((await site.run("explain", "realms", "orcs", "or", "--turn", "0")).stdout).toContain(
    "mise en place\n\nOr : 100",
  );
});

test("a hex has its owner, its price and its history", async () => {
  const { stdout } = await realms().run("explain", "goose ford");
  expect(stdout).toMatch(/^Goose Ford \(B2\), at the end of turn 1\n\nTerrain: plains\nOwner: orcs\n/);
  expect(stdout).toMatch(/For Wood Elves\s— 3 empire points/);
  expect(stdout).toMatch(/Turn 1 {2}Red Fangs claimed Goose Ford \(B2\).*\n +\+2 to claim/);
});

test.each([
  [[], "Name a player (orcs or elves) or a hex."],
  [["realms"], "Name a player (orcs or elves) or a hex."],
  [["orks"], "Did you mean `orcs`?"],
  [["orcs", "glod"], "Did you mean `gold`?"],
  [["orcs", "--turn", "2"], "There is no turn 2: the last is turn 1."],
])("explain %j is refused", async (args, message) => {
  expect(await realms().run("explain", ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
