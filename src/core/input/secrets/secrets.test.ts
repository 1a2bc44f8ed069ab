import { describe, expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf } from "../../../testing/campaigns.ts";

const SETUP = { "campaign.yaml": "rules: none\nplayers:\n  orcs:\n  elves:\n" };
const turn = (keys, story = "") => ({ ...SETUP, "turns/1.md": `---\n${keys}\n---\n${story}` });
const page = (text) => ({ ...SETUP, "pages/inn.md": text });
const published = async (files) => (await chronicleAt(campaignOf(files))).chronicle;
const refusal = (slot, cause = "(published as text|nothing secret)") => [
  expect.stringMatching(new RegExp(`^error ${slot} .*${cause}[^\n]*$`)),
];

describe("a key swallowed by text", () => {
  const KEYS = [
    "gm: a trap",
    "mj : un piège",
    "draft: true",
    'Draft: "true"',
    "- draft:true",
    "BROUILLON\u00a0: Oui",
    "draft = true",
    "truth: they do not",
    "Vérité : faux",
    "ve\u0301rite\u0301 : ils mentent",
    "planted by: orcs",
    "Planted_By: orcs",
    "lancée par : orcs",
    "to: [orcs, elves]",
    "à : orcs",
    "reveal: 4",
    "Révélation : tour 4",
  ];

  test.each([...KEYS, "GM: a trap", "Truth: they do not"])("%j is refused in any text", async (key) => {
    for (const keys of [
      `title: >\n  They dig\n  ${key}`,
      `rumours:\n- |\n  ${key.startsWith("-") ? "" : "They dig. "}${key}`,
      `end:\n  why: |\n    Over, ${key}`,
    ]) {
      expect(await messagesOf(turn(keys)), keys).toEqual(refusal("turns/1.md:4"));
    }
    expect(await messagesOf({ "campaign.yaml": `rules: none\ntitle: |\n  Vale\n  ${key}` })).toEqual(
      refusal("campaign.yaml:4"),
    );
  });

  test.each(KEYS)("%j is refused between quotes", async (key) => {
    for (const text of [`They dig, ${key}`, `They dig\n${key}`])
      expect(await messagesOf(turn(`rumours:\n- ${JSON.stringify(text)}`))).toEqual(refusal("turns/1.md:3"));
  });

  const ASIDES = [
    "GM: the duke is the traitor",
    "**MJ :** Le duc trahit au tour 4.",
    "GM:\n- a trap",
    "Truth: they do not",
    "> Vérité : ils mentent.",
    "GM: a trap\nTruth: A lie",
    ":::secret\nA trap\n:::",
    "<details><summary>GM only</summary>A trap</details>",
    "**DM's eyes only:** a trap",
    "Réservé au MJ : un piège",
  ];

  test.each([...KEYS, ...ASIDES])("%j is refused in any story", async (key) => {
    expect(await messagesOf(turn("title: x", `They dig.\n${key}\n`))).toEqual(refusal("turns/1.md:5"));
    expect(await messagesOf(page(`${key}\n---\nThey dig.`))).toEqual(refusal("pages/inn.md:1"));
  });

  test.each([
    'gm:\n  draft: "true"',
    "gm:\n  - draft: true",
    "gm: |\n  Brouillon : oui",
    "title: Snow\n draft:true",
    "rumours:\n  - They dig to:orcs",
    "rumours:\n  - Ils creusent, semée-par : orcs",
    "rumours:\n  - They dig. planted by: orcs",
    "rumours:\n  - text: They dig, truth: false",
    "rumours:\n  - { text: They dig (gm: a lie) }",
  ])("%j is refused, with no advice to quote it", async (keys) => {
    expect(await messagesOf(turn(keys))).toEqual(refusal("turns/1.md:3"));
  });

  test.each([
    ["+++\ndraft = true\nHush.", 2],
    ['{\n  "draft": true\n}\nHush.', 2],
    ["Quiet.\n\n> **Draft:** yes", 3],
    ["Quiet (gm: a trap).", 1],
  ])("%j is refused", async (text, line) => {
    expect(await messagesOf(page(text))).toEqual(refusal(`pages/inn.md:${line}`));
  });

  const PROSE = [
    "He told the truth: no.",
    "At last he told them the\ntruth: the ford was lost.",
    "Il leur dit la vérité : non.",
    "The first draft: no one liked it.",
    "Draft: two hundred men.",
    "To: the Duke of Arle",
    "They had one place to go to: the hills.",
    "Le vote, pour : 3, contre : 2.",
    "Q: Who?\nA: The orcs",
    "They asked the GM: why?",
    "See https://example.org/?draft=true&to=orcs",
    "+++\nTransmission begins\n+++",
  ];

  test.each(PROSE)("%j is prose", async (text) => {
    const { turns } = await published(turn(`rumours:\n- |\n  ${text.replaceAll("\n", "\n  ")}`, `Snow.\n\n${text}`));
    expect(turns[1].rumours[0].text).toBe(text);
  });

  test.each([
    "GM: Maud de Lisle",
    "MJ : « Lancez les dés. »",
    "GM: who goes there?",
    "GM: The gate opens.\n\nTom: I run.",
  ])("%j is a credit or a dialogue", async (text) =>
    expect(await messagesOf(turn("title: x", `Snow.\n\n${text}\n`))).toEqual([]),
  );

  test("a title may open with a key's word, and the GM's notes may hold keys", async () => {
    const keys = 'title: "Truth: a casualty"\ngm: |\n  truth: no <!--\n  to: orcs\n  Set draft: true next time';
    expect((await published(turn(keys))).turns[1].title).toBe("Truth: a casualty");
  });
});

describe("comments", () => {
  test.each([
    "<!-- hush -->",
    "%% hush %%",
    "{>> hush <<}",
    "{% comment %} hush {% endcomment %}",
    "%%\nhush\n\ngm: hush\n%%",
    "{/* hush {/* hush */} hush */}",
    "<!-- hush <!-- hush --> hush -->",
    "<!-- hush %% hush %% {/* hush */} hush -->",
    "\\<\\!-- hush \\--\\>",
  ])("%j is dropped from stories and texts", async (comment) => {
    const text = `They ${comment} dig`;
    const block = `|\n    ${text.replaceAll("\n", "\n    ")}`;
    const chronicle = await published({
      ...turn(`title: ${block}\nrumours:\n  - ${block}`, text),
      "campaign.yaml": `rules: none\nplayers:\n orcs:\n  name: ${block}`,
      "pages/inn.mdx": text,
    });
    expect(JSON.stringify(chronicle)).not.toContain("hush");
    const [{ title, rumours }, { name }] = [chronicle.turns[1], chronicle.players[0]];
    expect([title, rumours[0].text, name]).toEqual(["They dig", "They dig", "They dig"]);
  });

  test.each([
    ["They dig %% hush", "never closed"],
    ["They dig <!-- hush <!-- hush --> hush", "never closed"],
    ["They dig <!-- orcs --> hush -->", "closes nothing"],
    ["They dig {/* hush */} hush */}", "closes nothing"],
  ])("%j is refused", async (text, cause) => {
    expect(await messagesOf(turn(`title: ${text}`))).toEqual(refusal("turns/1.md:2", cause));
    expect(await messagesOf(page(text))).toEqual(refusal("pages/inn.md:1", cause));
  });

  test("a pair of %% inside a block of them is refused", async () => {
    expect(await messagesOf(page("%%\nOne %% hush %% two\n%%"))).toEqual(refusal("pages/inn.md:2", "inner pair"));
  });

  test("arrows stay, and a map may be drawn with %%", async () => {
    const map = 'legend: { "%%": forest }\ngrid: |\n  %% %% %%';
    const { pages } = await published({ ...page("<!-- hush -->\nA1 --> B1\n[//]: # (hush)"), "map.yaml": map });
    expect(pages[0].story[0].children).toEqual(["A1 --> B1"]);
  });

  test("a footnote is published only if the story leads to it", async () => {
    const notes = ["a]: First[^b]", "b]: Second", "c]: hush[^d]", "d]: hush[^c]", "e]: hush", "a]: hush"];
    const { pages } = await published(
      page(`Text[^A]<!-- [^e] -->\n\n${notes.map((note) => `[^${note}\n\n`).join("")}`),
    );
    expect(JSON.stringify(pages)).toMatch(/First.*Second/);
    expect(JSON.stringify(pages)).not.toContain("hush");
  });
});
