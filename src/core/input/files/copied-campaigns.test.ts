import { expect, test } from "vitest";
import { run, scratch } from "../../../testing/campaigns.ts";

const SETUP = "rules: none\nplayers:\n  orcs:\n";
const siteWith = (file, text = SETUP) => scratch({ "content/vale/campaign.yaml": SETUP, [`content/${file}`]: text });

test.each([
  "vale - Copie",
  "Copy of vale",
  "vale copy",
  "vale 2",
  "vale (1)",
  "vale-old",
  "vale_backup_2026",
  "vale-test",
])("the folder %j is not published as a second campaign", async (name) => {
  const root = siteWith(`${name}/campaign.yaml`);
  const said = expect.stringContaining(`The folder ${name} looks like a copy`);
  expect(await run(root, "check")).toMatchObject({ code: 1, stdout: said });
  expect(await run(root, "build")).toMatchObject({ code: 1, stderr: said });
});

test.each(["campaign (Sam's conflicted copy).yaml", "campaign-DESKTOP-4F7K2LQ.yaml"])(
  "%j may hold another GM's work",
  async (name) => {
    const said = expect.stringContaining("a copy of campaign.yaml, which alone is read");
    expect(await run(siteWith(`vale/${name}`), "build")).toMatchObject({ code: 1, stderr: said });
  },
);

test.each(["vale-2/campaign.yaml", "vale 2027/campaign.yaml", "old-town/campaign.yaml", "vale/campaign - Copie.yaml"])(
  "%j is a sequel, or harmless",
  async (file) => expect(await run(siteWith(file, `title: Again\n${SETUP}`), "check")).toMatchObject({ code: 0 }),
);
