import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diagnosisOf } from "../../../cli/text/problems.ts";
import { bookmarksOf } from "../../../node/campaigns/bookmarks.ts";
import { campaignAt } from "../../../node/campaigns/open.ts";
import { campaignOf, writeFiles } from "../../../testing/campaigns.ts";
import { checkCampaign } from "../chronicler/check.ts";
import { chronicleOf } from "../chronicler/chronicle.ts";
import { stateOf } from "../state.ts";
import { WORLD_ONLY } from "./bookmark.ts";
import { playCampaign } from "./play-campaign.ts";

const TURNS = 23;

const turnOf = (number, more = "") => `---
battles: [{ attacker: elves, defender: orcs, winner: elves, report: r${number} }]
conquest: { elves: [{ raid: ${2 + (number % 11)} }] }
${more}
---
Year ${number}.
`;

const files = {
  "campaign.yaml": `rules: mighty-empires
house-rules: { seasons: false }
players:
  elves: { capital: A1 }
  orcs: { capital: C1, hexes: [B1] }
`,
  "map.yaml": "grid: plains plains plains",
  ...Object.fromEntries(
    Array.from({ length: TURNS }, (_, index) => index + 1).flatMap((number) => [
      [`turns/${number}.md`, turnOf(number)],
      [`reports/r${number}.md`, `Battle ${number}.`],
    ]),
  ),
  "turns/2.md": turnOf(
    2,
    "house-rules: { raid: 2D6x5 }\nmines: { A1: 4 }\nrumours: [{ text: Hush, truth: no, reveal: 22 }]",
  ),
  "turns/3.md": `${turnOf(3)}![Ford](ford.jpg)`,
  "turns/8.md": `${turnOf(8)}[[Lore]], [[the marsh]], [[r17]], [[r25]] and ![](/crest.png)`,
  "turns/13.md": `${turnOf(13)}![[Lore]] ![Ford](ford.jpg) [[Lore]]`,
  "reports/ford.jpg": "",
  "pages/Lore.md": "Old tales.",
  "../../public/crest.png": "",
};

/** All that the commands get from a campaign, each from a reading of its own. */
async function outcomeOf(path, bookmarks = bookmarksOf(path)) {
  const opened = () => campaignAt(path);
  const told = (problems) => problems.map((problem) => diagnosisOf(problem, path, "en"));
  const { problems, last } = playCampaign(await opened(), { withDrafts: true }, bookmarks);
  const written = chronicleOf(await opened(), { withDrafts: false, dispatchesFor: () => true }, bookmarks);
  const checked = checkCampaign(await opened(), bookmarks);
  return [
    told(problems),
    stateOf(last),
    told(written.problems),
    written.chronicle,
    written.dispatches,
    told(checked.problems),
    checked.photos,
  ];
}

const afresh = (path) => outcomeOf(path, null);

test("a long campaign plays again only the turns that an edit can have changed", async () => {
  const path = campaignOf(files);
  const played = async () => {
    const numbers = [];
    playCampaign(
      await campaignAt(path),
      {
        withDrafts: true,
        each: ({ number }) => numbers.push(number),
        follower: WORLD_ONLY,
      },
      bookmarksOf(path),
    );
    return numbers;
  };
  expect(await played()).toHaveLength(TURNS + 1);
  expect(await played()).toEqual([0, 21, 22, 23]);
  writeFiles(path, { "turns/24.md": turnOf(24), "reports/r24.md": "New.", "turns/22.md": turnOf(22, "title: Edited") });
  expect(await played()).toEqual([0, 21, 22, 23, 24]);
  writeFiles(path, { "turns/7.md": turnOf(7, "title: Mended") });
  expect(await played()).toEqual([0, 6, 7, 8, 9, 10, 21, 22, 23, 24]);
  writeFiles(path, { "turns/12.md": turnOf(13).replace("r13", "r12") });
  expect(await played()).toEqual([0, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]);
});

describe("the outcome is the same as without a bookmark", () => {
  const edit = (file, from, to) => (path) =>
    writeFiles(path, { [file]: readFileSync(join(path, file), "utf8").replace(from, to) });
  const add = (more) => (path) => writeFiles(path, more);
  const remove = (file) => (path) => rmSync(join(path, file));
  const later = [24, 25, 26, 27].flatMap((number) => [
    [`turns/${number}.md`, turnOf(number)],
    [`reports/r${number}.md`, "New."],
  ]);

  test.each([
    ["nothing changes", () => {}],
    ["turns are added", add(Object.fromEntries(later))],
    ["an early die changes", edit("turns/4.md", "raid: 6", "raid: 7")],
    ["the bookmarked turn changes", edit("turns/20.md", "Year", "Age")],
    ["an early turn breaks", edit("turns/4.md", "raid: 6", "raid: 66")],
    ["an early turn goes back to draft", edit("turns/9.md", "battles", "draft: yes\nbattles")],
    ["an early house rule has a stray accent", edit("turns/2.md", "house-rules", "house-rùles")],
    ["an early turn goes", remove("turns/9.md")],
    ["an early turn is renamed", (path) => renameSync(join(path, "turns/3.md"), join(path, "turns/3.mdx"))],
    ["the setup changes", edit("campaign.yaml", "A1 }", "A1, gold: 9 }")],
    ["the map changes", edit("map.yaml", "plains", "forest")],
    ["the site's language changes", add({ "../site.yaml": "language: fr" })],
    ["an early report changes", edit("reports/r5.md", "Battle", "Rout")],
    ["an early report goes back to draft", edit("reports/r5.md", "Battle", "---\ndraft: yes\n---\nBattle")],
    ["an early report goes", remove("reports/r5.md")],
    ["an early report gains a twin", add({ "reports/r5.mdx": "Twin." })],
    ["an early photo goes", remove("reports/ford.jpg")],
    ["an early photo is shadowed", add({ "turns/ford.jpg": "" })],
    ["a photo that two turns show leaves the first", edit("turns/3.md", "![Ford](ford.jpg)", "")],
    ["a page that turns link to and show changes", edit("pages/Lore.md", "Old", "New")],
    ["that page goes back to draft", edit("pages/Lore.md", "Old", "---\ndraft: yes\n---\nOld")],
    ["a page takes a name that a turn links to", add({ "pages/Fen.md": "---\naliases: [the marsh]\n---\nWet." })],
    ["a picture leaves public/", remove("../../public/crest.png")],
    ["the truth of an early rumour changes", edit("turns/2.md", "truth: no", "truth: yes")],
    ["an early house rule changes", edit("turns/2.md", "2D6x5", "2D6x6")],
    ["a stray file lands among the turns", add({ "turns/notes.txt": "" })],
  ])("when %s", async (_, change) => {
    const path = campaignOf(files);
    const [, , , chronicle] = await outcomeOf(path);
    expect(chronicle.turns).toHaveLength(TURNS + 1);
    change(path);
    const expected = await afresh(path);
    expect(await outcomeOf(path)).toEqual(expected);
    expect(await outcomeOf(path)).toEqual(expected);
  });
});
