import { expect, test } from "vitest";
import { FIRST_TURN, realms } from "../../testing/realms.ts";

const REVISION = `
Turn 1
  - Red Fangs went raiding and came home with 70 gold. [3+4]
  + Red Fangs went raiding and came home with 90 gold. [5+4]
  Red Fangs, gold: 170 → 190
`;

test("an edit to an old turn is shown once, before the build and after it", async () => {
  const site = realms({ "../site.yaml": undefined, "turns/2.yaml": "title: Quiet", "turns/3.yaml": "status: open" });
  expect((await site.run("diff")).stderr).toContain("There is no build to compare with");
  expect((await site.run("build")).stdout).not.toContain("history");

  site.write("turns/3.yaml", "title: Closed");
  site.write("turns/1.md", FIRST_TURN.replace("NOTEBOOK", "OTHER").replace("HARVEST", "false"));
  expect((await site.run("diff")).stdout).toBe("The history last built has not changed.\nNew since then: turn 3.\n");

  site.write("turns/1.md", FIRST_TURN.replace("[3, 4]", "[5, 4]"));
  expect((await site.run("diff")).stdout).toContain(`will change what was published:\n${REVISION}New`);
  expect((await site.run("build")).stdout).toContain("changed the history of Realms in one turn, from turn 1.");
  expect((await site.run("build")).stdout).not.toContain("history");
  expect((await site.run("diff")).stdout).toContain(`changed what had been published:\n${REVISION}`);

  site.write("turns/3.yaml", "draft: true");
  expect((await site.run("diff")).stdout).toContain("Turn 3\n  is no longer a finished, published turn\n");
});
