import { expect, test } from "vitest";
import { campaignAt } from "../../../node/campaigns/open.ts";
import { campaignOf } from "../../../testing/campaigns.ts";
import { playCampaign } from "./play-campaign.ts";

const KEYS = ["draft", "Draft", "dràft", "dra\u00adft", "dra\u200bft"];

const withTurn = (keys) =>
  campaignAt(
    campaignOf({
      "campaign.yaml": "rules: none\nplayers: { elves: { hexes: [A1] } }",
      "map.yaml": "grid: plains plains",
      "turns/1.md": `---\n${keys}\n---\nNot yet.`,
    }),
  );

test.each(KEYS)("%j holds back a turn that is half written", async (key) => {
  const campaign = await withTurn(`${key}: yes\ntitle: [`);
  expect(playCampaign(campaign, { withDrafts: false })).toMatchObject({ problems: [], last: { number: 0 } });
});

test.each(KEYS)("%j holds a turn back", async (key) => {
  const campaign = await withTurn(`${key}: yes`);
  expect(playCampaign(campaign, { withDrafts: true })).toMatchObject({ problems: [], last: { number: 1 } });
  expect(playCampaign(campaign, { withDrafts: false })).toMatchObject({ problems: [], last: { number: 0 } });
});
