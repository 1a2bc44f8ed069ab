import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diagnosisOf } from "../../../cli/text/problems.ts";
import { campaignAt } from "../../../node/campaigns/open.ts";
import { campaignOf, chronicleAt, run } from "../../../testing/campaigns.ts";
import { chronicleOf } from "../../engine/chronicler/chronicle.ts";

const SETUP = { "campaign.yaml": "rules: none\nplayers:\n  orcs:\n  elves:\n" };
const DRAFT = "---\ndraft: true\n---\nThe duke turns.";
const PLAIN = "The duke turns.";
const FORD = "battles: [{ attacker: orcs, defender: elves, winner: orcs, report: ford }]";

/** What stops a build. */
async function refusalOf(files) {
  const folder = campaignOf({ ...SETUP, ...files });
  const { chronicle, problems } = chronicleOf(await campaignAt(folder), { withDrafts: false });
  expect(chronicle).toBeUndefined();
  return problems.map((problem) => diagnosisOf(problem, folder, "en").message).join("\n");
}
const published = async (files) => (await chronicleAt(campaignOf({ ...SETUP, ...files }))).chronicle;

const COPIES = [
  "X - Copy",
  "X - Copie (2)",
  "Copy of X",
  "Copie (2) de X",
  "X copy 2",
  "X copie",
  "X 2",
  "X (1)",
  "X (Sam's conflicted copy 2026-03-14)",
  "X (Copie en conflit de Théo 2026-03-14)",
  "X (Case Conflict)",
  "X (conflicted copy 2026-03-14 101500)",
  "X_conflict-20260314-101500",
  "X.sync-conflict-20260314-101500-ABCDEFG",
  "X-DESKTOP-4F7K2LQ",
  "X-GANDALF",
  "X-MacBook Air de Théo",
  "X [Conflict]",
  "X (autre copie)",
  "X.bak",
  "X.md",
  "X_v2",
  "X-old",
  "X_BACKUP_1234",
];

describe.each([
  ["a draft", DRAFT, PLAIN],
  ["a published file, and is a draft", PLAIN, DRAFT],
  ["a published file", PLAIN, PLAIN],
])("the build stops at what copies %s", (_, original, copy) => {
  test.each(COPIES)("%s", async (pattern) => {
    const pair = (folder, name) => ({
      [`${folder}/${name}.md`]: original,
      [`${folder}/${pattern.replace("X", name)}.md`]: copy,
    });
    expect(await refusalOf({ "turns/1.md": "", ...pair("turns", "turn-02"), "turns/3.md": "" })).toMatch(
      /is already in|like a copy|may not be a turn/,
    );
    expect(await refusalOf(pair("pages", "plot"))).toContain("a copy of plot.md");
    expect(await refusalOf({ "turns/1.yaml": FORD, ...pair("reports", "ford") })).toContain("a copy of ford.md");
  });
});

test.each([
  [{ "turns/2.md": DRAFT, "turns/02.md": PLAIN }, "Turn 2 is already in 02.md"],
  [{ "turns/2.md": DRAFT, "turns/2.yaml": "" }, "Turn 2 is already in 2.md"],
  [{ "turns/0-template.md": DRAFT }, "Turns count from 1"],
  [{ "turns/2 - Copie.md": PLAIN }, "named like a copy"],
  ...[
    "notes for turn 2",
    "idées tour 2",
    "villains 2",
    "turn 2 notes",
    "2 - notes du MJ",
    "2-brouillon",
    "2 ideas for later",
    "2 idées pour le siège",
    "2 - The siege (draft)",
    "2 siege - GM notes",
    "2 ne pas publier",
    "2 siege ideas",
  ].map((name) => [{ [`turns/${name}.md`]: PLAIN }, "If it is turn 2, name it 2.md. If not, move it out of turns/."]),
  ...["99-epilogue", "epilogue - Copie", "L'épilogue", "epilogue2"].map((name) => [
    { [`pages/${name}.md`]: PLAIN },
    "Only epilogue.md is held back",
  ]),
  [{ "pages/plot.md": DRAFT, "pages/plot!.md": PLAIN }, "the same name as plot!.md"],
  [{ "pages/plot.md": DRAFT, "pages/plot.mdx": PLAIN }, "the same name as plot.md"],
  [{ "pages/plot.md": DRAFT, "pages/01-plot.md": PLAIN }, "a copy of plot.md"],
  [{ "pages/plot.md": DRAFT, "pages/plot-Gandalf.md": PLAIN }, "a copy of plot.md"],
  [{ "pages/plot.md": DRAFT + PLAIN.repeat(3), "pages/plot-salon.md": PLAIN.repeat(4) }, "a copy of plot.md"],
  [{ "pages/plot (conflicted copy).md": PLAIN }, "named like a copy"],
])("%j stops the build", async (files, message) => {
  expect(await refusalOf({ "turns/1.md": "", ...files })).toContain(message);
});

test.each([
  [["1.md", "02.mdx", "03-the-long-winter.md", "4.yaml", "Tour 05.MD", "turn-06.md", "T7.md", "Chapitre n°8.md"]],
  [["border-princes-1.md", "border-princes-2.md"]],
  [
    [
      "1-the-conflict.md",
      "2-notes-from-the-front.md",
      "3-a-fair-copy.md",
      "4 - The old road (part 2).md",
      "5 - A bad idea.md",
      "6-draft-horses.md",
      "7-three-bad-ideas.md",
    ],
  ],
])("%j are turns", async (names) => {
  const { turns } = await published(Object.fromEntries(names.map((name) => [`turns/${name}`, ""])));
  expect(turns).toHaveLength(names.length + 1);
});

test("pages and reports may be namesakes", async () => {
  const { pages, turns } = await published({
    "pages/orcs.md": DRAFT,
    "pages/orcs-of-the-north.md": "Cold.",
    "pages/war.md": "First.",
    "pages/war-2.md": "Second.",
    "pages/War (1450).md": "# The old war\nLong ago.",
    "pages/Copy of the treaty.md": "Signed.",
    "turns/1.yaml": FORD.replace("ford", "[ford, ford-orcs]"),
    "reports/ford.md": "---\ntitle: The ford\n---\nWe won.",
    "reports/ford-orcs.md": "---\ntitle: The ford\n---\nSo did we.",
  });
  expect(pages).toHaveLength(5);
  expect(turns[1].battles[0].reports).toHaveLength(2);
});

test("no turn is written past the limit", async () => {
  const turns = Array.from({ length: 1000 }, (_, index) => [`turns/${index + 1}.md`, ""]);
  const folder = campaignOf({ ...SETUP, ...Object.fromEntries(turns) });
  expect(await run(folder, "turn")).toMatchObject({ code: 1, stderr: expect.stringContaining("at most 1000 turns") });
  expect(existsSync(join(folder, "turns/1001.md"))).toBe(false);
});
