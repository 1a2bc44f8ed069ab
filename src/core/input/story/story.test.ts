import { expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf } from "../../../testing/campaigns.ts";
import { phonePhoto } from "../../../testing/toy-site.ts";

const setup = {
  "campaign.yaml": "rules: none\nplayers:\n  orcs: { name: The Orcs }\n  elves:\n",
  "map.yaml": "grid: |\n  plains forest\nhexes:\n  B1: Oakholt\n",
  "pages/Old Gods.md": "",
  "reports/gue\u0301.JPG": await phonePhoto(8, 8),
};
const p = (...children) => ({ kind: "element", tag: "p", children });
const storyOf = async (file, text) =>
  (await chronicleAt(campaignOf({ ...setup, [file]: text }))).chronicle.turns[1].story;
const textOf = (node) => (typeof node === "string" ? node : (node.children ?? []).map(textOf).join(""));

test.each(["turns/1.md", "turns/1.mdx"])("%s shows HTML as text and drops comments", async (file) => {
  const story = await storyOf(
    file,
    "<script>alert(1)</script>\n\nA <b>bold<!-- hush\n\nhush --> </b>{/* hush */} move, 2 < 3.\n",
  );
  expect(story.map(({ tag }) => tag)).toEqual(["p", "p"]);
  expect(story.map(textOf)).toEqual(["<script>alert(1)</script>", "A <b>bold </b> move, 2 < 3."]);
});

test("components are read from the tree", async () => {
  const text = `<Player id="ORCS" /> took <Place at="b1" /> on <Dice roll={[3, 4]} />.

<Map turn={0} focus="A1" />

<Gallery>
![The ford](gué.jpg)
</Gallery>

<Standings />
`;
  expect(await storyOf("turns/1.mdx", text)).toEqual([
    p(
      { kind: "player", id: "orcs", text: "The Orcs" },
      " took ",
      { kind: "hex", at: "B1", text: "Oakholt" },
      " on ",
      { kind: "dice", faces: [3, 4], sides: 6 },
      ".",
    ),
    { kind: "map", turn: 0, focus: ["A1"] },
    { kind: "gallery", photos: [{ file: "reports/gue\u0301.JPG", caption: "The ford" }] },
    { kind: "standings", turn: 1 },
  ]);
});

test("a place is named with its spaces", async () => {
  const files = { ...setup, "map.yaml": "grid: |\n  plains forest\nhexes:\n  B1: Old Mill\n" };
  const folder = campaignOf({ ...files, "turns/1.mdx": '<Map focus="Old Mill, A1" />\n\n<Hex at="B1" />' });
  expect((await chronicleAt(folder)).chronicle.turns[1].story).toMatchObject([
    { focus: ["B1", "A1"] },
    p({ at: "B1" }),
  ]);
});

test("links lead to pages, and never run code or load from elsewhere", async () => {
  const link = (href, text) => ({ kind: "link", href, children: [text] });
  expect(
    await storyOf(
      "turns/1.md",
      "[a](../pages/Old%20Gods.md)[b](../0/)[c](javascript:alert(1))![d](https://example.org/d.png)",
    ),
  ).toEqual([
    p(
      link("/campaign/pages/old-gods/", "a"),
      link("/campaign/turns/0/", "b"),
      "c",
      link("https://example.org/d.png", "d"),
    ),
  ]);
});

test.each([
  ["One.\n\n{process.exit(1)}", "3 A story runs no code"],
  ['import x from "node:fs"', "1 A story runs no code"],
  ["<Map turn={1 + 1} />", "1 A story runs no code"],
  ["<!-- a\nb -->\n\n<Hexx at='A1' />", "4 `Hexx` is not one of the site's components. Did you mean `Hex`?"],
  ['<Map turn="2" />', "1 This story can show turns 0 to 1 only"],
  ["One.\n<!-- the orcs are lying", "2 This comment is never closed"],
  ["One.\n\n<Hex at='A1'", "3 A component or a brace is not closed"],
  ["![x](../../../secret.jpg)", "1 There is no picture ../../../secret.jpg."],
  ["![x](../campaign.yaml)", "1 ../campaign.yaml is not a picture."],
])("%j is refused", async (text, message) => {
  expect(await messagesOf({ ...setup, "turns/1.mdx": text })).toEqual([
    expect.stringContaining(`error turns/1.mdx:${message}`),
  ]);
});

test("a report is published only if a battle names it and it is no draft", async () => {
  const files = {
    ...setup,
    "turns/1.yaml": "battles: [{ attacker: orcs, defender: elves, winner: orcs, report: [Le Gué, half] }]",
    "reports/le-gue.md": "---\ntitle: The ford\ncover: gué.jpg\n---\nWet.",
    "reports/half.md": "---\ndraft: oui\n---\nHalf.",
    "reports/stray.md": "Stray.",
  };
  const [battle] = (await chronicleAt(campaignOf(files))).chronicle.turns[1].battles;
  expect(battle.reports).toEqual([
    { title: "The ford", cover: { file: "reports/gue\u0301.JPG" }, photos: [], story: [p("Wet.")] },
  ]);
  expect(await messagesOf(files)).toEqual([
    "warning reports/stray.md:1 No battle names this report, so it is not published. Add `report: stray` to its battle.",
  ]);
});

test("a name's article takes a capital only where it opens a sentence", async () => {
  const text =
    '{/* hush */}Then <Player id="orcs" /> came, and\n<Player id="orcs" /> left. <Player id="orcs" /> slept.\n';
  const [{ children }] = await storyOf("turns/1.mdx", text);
  expect(children.flatMap((node) => node.text ?? [])).toEqual(["the Orcs", "the Orcs", "The Orcs"]);
});

test("MDX keeps braces and keywords where they are no code", async () => {
  const story = await storyOf("turns/1.mdx", "A \\{b} `{c}` and\nexport duties.\n\n```\nimport {d}\n```\n");
  expect(story.map(textOf)).toEqual(["A {b} {c} and\nexport duties.", "import {d}"]);
});

test("control characters reach no page", async () => {
  const files = { ...setup, "turns/1.md": '---\ntitle: "a\\0\\eb"\n---\nc\vd\x07e' };
  const { title, story } = (await chronicleAt(campaignOf(files))).chronicle.turns[1];
  expect([title, textOf(story[0])]).toEqual(["ab", "c de"]);
});
