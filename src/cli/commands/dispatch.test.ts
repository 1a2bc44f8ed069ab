import { expect, test } from "vitest";
import { run, scratch } from "../../testing/campaigns.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";

const LATER = {
  "content/realms/turns/3.yaml": "join: { dwarfs: { capital: B2 } }\n",
  "content/realms/turns/4.yaml": "draft: true\nrumours: [{ text: DRAFTED, to: orcs }]\n",
};

test("a private rumour reaches its player alone, in any rule system", async () => {
  const root = scratch(SMALL_SITE);
  expect((await run(root, "dispatch", "realms", "orcs", "--turn", "1")).stdout).toBe(
    "Realms, turn 1: dispatch for Orcs\n\n== Rumours ==\n“WHISPER”\n",
  );
  expect((await run(root, "dispatch", "ELVES", "--turn", "1")).stdout).toBe(
    "Realms, turn 1: dispatch for Elves\n\nNothing secret this turn.\n",
  );
});

test("a long dispatch is cut into messages", async () => {
  const rumours = `rumours:\n${`  - { text: ${"Hush ".repeat(60)}, to: orcs }\n`.repeat(10)}`;
  const { stdout } = await run(scratch({ ...SMALL_SITE, "content/realms/turns/3.yaml": rumours }), "dispatch", "orcs");
  expect(stdout).toMatch(/^✂ - - - message 1 of 2 - - -\nRealms.*”\n\n✂ - - - message 2 of 2 - - -\n“Hush/s);
});

test("the last turn is the last that is no draft", async () => {
  const { stdout } = await run(scratch({ ...SMALL_SITE, ...LATER }), "dispatch", "orcs");
  expect(stdout).toBe("Realms, turn 3: dispatch for Orcs\n\nNothing secret this turn.\n");
});

test.each([
  [[], "Name a player: orcs, elves or dwarfs."],
  [["realms"], "Name a player"],
  [["orks"], "`orcs`"],
  [["orcs", "--turn", "4"], "turn 4"],
  [["dwarfs", "--turn", "2"], "`dwarfs` had not joined by turn 2"],
])("dispatch %j says what is wrong", async (words, message) => {
  const result = await run(scratch({ ...SMALL_SITE, ...LATER }), "dispatch", ...words);
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
});
