import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { readCase } from "../../testing/cases.ts";
import { expectClubSound, playCampaign } from "../../testing/players/club.ts";

const folder = join(import.meta.dirname, "cases");

test.each(readdirSync(folder).filter((name) => /^(?:long|09|1[05]|2[078]|3[0279])-/.test(name)))(
  "played at random, the rules of %s keep their invariants",
  async (name) => {
    const setup = Object.entries(readCase(join(folder, name)).files).filter(([path]) => !path.startsWith("turns/"));
    await expectClubSound(playCampaign(Object.fromEntries(setup), { seed: name.length, turns: 8 }), name.length);
  },
);
