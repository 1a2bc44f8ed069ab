import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { campaignOf, chronicleAt, run, scratch } from "../../../testing/campaigns.ts";
import { expectClubSound, playCampaign } from "../../../testing/players/club.ts";
import { endless, readyFiles } from "../../../testing/players/ready.ts";
import { READY } from "./campaigns.ts";

describe.each(Object.entries(READY))("like %s", (like, { name, fewestPlayers = 2, mostPlayers = 16 }) => {
  test("it keeps its invariants for 20 turns of random play", async () => {
    const files = playCampaign(endless(readyFiles(like, 4)), { seed: 1, turns: 20 });
    expect((await expectClubSound(files, 1)).chronicle.turns).toHaveLength(21);
  });

  test("it comes to an end, in French too", async () => {
    const files = playCampaign(readyFiles(like, 3, "fr"), { seed: 2, turns: 20 });
    expect((await expectClubSound(files, 2)).last.world.ending).toBeDefined();
  });

  test.each([fewestPlayers, mostPlayers])("%i players start level", async (players) => {
    const { chronicle } = await chronicleAt(campaignOf(readyFiles(like, players)));
    const starts = chronicle.turns[0].standings.map(({ figures }) => JSON.stringify(figures));
    expect(starts).toEqual(Array(players).fill(starts[0]));
  });

  test.each(["en", "fr"])(
    "its first turn is written, played as it suggests, checked and built, in %s",
    async (language) => {
      const folder = scratch();
      const init = ["init", "--rules", "club", "--like", name[language], "--language", language, "--title", "A"];
      const passes = async (...command) => expect(await run(folder, ...command)).toMatchObject({ code: 0, stderr: "" });
      for (const command of [[...init, "--seed", "1", "--url", "https://example.org/"], ["turn"], ["roll"]])
        await passes(...command);
      const turn = join(folder, "content/a/turns/1.md");
      writeFileSync(turn, readFileSync(turn, "utf8").replace(/^# (?!yaml-)/gm, ""));
      for (const command of ["roll", "check", "build"]) await passes(command);
      expect(JSON.parse((await run(folder, "check", "--json")).stdout).problems).toEqual([]);
      expect(existsSync(join(folder, "dist/a/index.html"))).toBe(true);
      const setup = readFileSync(join(folder, "content/a/campaign.yaml"), "utf8");
      expect(setup).not.toMatch(/[«»|]|undefined/);
      expect(/\b(?:name|who|add|is|if|turns|true|winners|none)\b/.test(setup)).toBe(language === "en");
    },
  );
});

test.each([
  [["--rules", "club"], "\n  --like ladder: a challenge ladder"],
  [["--rules", "club", "--like", "leage"], "league"],
  [["--rules", "club", "--like", "ladder", "--players", "2"], "3 to 16 players"],
  [["--rules", "mighty-empires", "--like", "league"], "Only `--rules club` has ready campaigns"],
])("init %j is refused", async (flags, message) => {
  const folder = scratch();
  expect(await run(folder, "init", ...flags)).toMatchObject({ stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, "content"))).toBe(false);
});
