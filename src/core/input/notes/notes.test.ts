import { describe, expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf } from "../../../testing/campaigns.ts";
import { phonePhoto } from "../../../testing/toy-site.ts";

const SETUP = "rules: none\nplayers:\n  orcs:\n  elves:\n";
const PHOTO = await phonePhoto(8, 8);
const vault = (notes, key = "subfolders: true") => ({
  "campaign.yaml": SETUP + key,
  ...Object.fromEntries(Object.entries(notes).map(([file, text]) => [`pages/${file}`, text])),
});
const published = async (files, options) => (await chronicleAt(campaignOf(files), options)).chronicle;
const slugsOf = async (files) => (await published(files)).pages.map(({ slug }) => slug);

function shown(node) {
  if (typeof node === "string") return node;
  if (node.kind === "photo") return `{${Object.values(node.photo)}}`;
  const name = [node.href ?? node.tone ?? node.tag, node.id].filter(Boolean).join("#").replace("/campaign", "");
  return `<${name} ${node.children.map(shown).join("")}>`;
}
const read = async (text, others = {}) =>
  (await published(vault({ "a.md": text, ...others }))).pages
    .find(({ slug }) => slug === "a")
    .story.map(shown)
    .join("");

describe("subfolders", () => {
  const NOTES = { "top.md": "", "Places/Mill.md": "", "People/Mill.md": "", ".trash/Old.md": "" };

  test("wait for the GM's word, and say so", async () => {
    expect(await slugsOf(vault(NOTES, ""))).toEqual(["top"]);
    expect(await messagesOf(vault(NOTES, ""))).toEqual([
      expect.stringMatching(/^warning pages\/People\/Mill.md:1 .*`subfolders: true`/),
      expect.stringContaining("The folder pages/Places is not published: Mill.md."),
    ]);
    expect(await messagesOf(vault(NOTES, "subfolders: no"))).toEqual([]);
    expect(await slugsOf(vault(NOTES))).toEqual(["people/mill", "places/mill", "top"]);
    expect(await slugsOf(vault(NOTES, "subfolders: [places]"))).toEqual(["places/mill", "top"]);
  });

  test.each([
    "GM/a.md",
    "Lore/99 - DM Notes/a.md",
    "_Privé/a.md",
    "Notes du MJ/a.md",
    "z_Templates/a.md",
    "Arc/Épilogue.md",
    "Maps/a.excalidraw.md",
    "Maps/a.canvas",
    "a.txt",
  ])("%s is no page", async (file) => {
    expect(await slugsOf(vault({ [file]: "hush", "Secret Societies/b.md": "" }))).toEqual(["secret-societies/b"]);
  });

  test("in a digital garden, only what is marked is public", async () => {
    expect(await slugsOf(vault({ "x/a.md": '---\n{"dg-publish":true}\n---\n', "x/b.md": "hush" }))).toEqual(["x/a"]);
  });

  test("namesakes and numbered notes are no copies", async () => {
    const names = ["Session", "Session 1", "Session 2", "Session 1.5", "Mill", "Old Mill", "Orc", "Orc Chief", "🐉"];
    const template = "## Description of this person or place\n`=this.race` and `=this.age`\n\n";
    const notes = Object.fromEntries(names.map((name) => [`x/${name}.md`, `${template}Of ${name}.`]));
    const files = vault({ ...notes, "x/Untitled.md": "", "x/Untitled 1.md": "", "x/Orc.md": `#private\n${template}` });
    expect(await messagesOf(files)).toEqual([]);
    expect(await slugsOf(files)).toHaveLength(names.length + 1);
  });

  test.each(["x/Plot 1.md", "x/Plot (conflicted copy).md", "y/Plot.md", "x - Copie/Other.md"])(
    "%s, a copy of a private note, stops the build",
    async (file) => {
      const text = "The duke turns against his brother on the fourth night.";
      const files = vault({ "x/Plot.md": `---\npublish: false\n---\n${text}`, [file]: text });
      expect(await messagesOf(files)).toEqual([expect.stringMatching(/^error .*copy/)]);
    },
  );

  test("a note is called by its file, unless its heading is like that", async () => {
    const notes = { "x/Arle.md": "## Description", "x/Duke - young.md": "", "x/Mill.md": "# **The Mill**" };
    expect((await published(vault(notes))).pages.map(({ title }) => title)).toEqual([
      "Arle",
      "Duke - young",
      "The Mill",
    ]);
  });
});

describe("front matter", () => {
  test.each([
    "publish: false",
    'Published : "No"',
    "publish:",
    "publier: non",
    "dg-publish: false",
    "pubish: false",
    "player_visible: false",
    "private: true",
    "private",
    "privé: oui",
    "gmOnly: yes",
    "hidden: true",
    "darft: true",
    "drafts: maybe",
    "is_draft: 1",
    "brouilon: oui",
    "status: Draft",
    "visibility: gm",
    "tags: [npc, '#secret']",
    "tags:\n  - npc\n  - status/wip",
    "summary: |\n  Quiet.\n  draft: true",
    '{ "tags": "a", "private": true }',
    "bad: [\npublish: false # for now",
  ])("%j holds a note back, and the preview marks it", async (keys) => {
    const files = vault({ "x/a.md": `---\n${keys}\n---\nhush` });
    expect(await slugsOf(files)).toEqual([]);
    expect((await published(files, { withDrafts: true })).pages[0].draft).toBe(true);
  });

  test.each(["+++\ndraft = true\n+++\n", "private:: true", "tags: a\npublish: false\n---", "A plot. #gm-only"])(
    "so does %j",
    async (text) => expect(await slugsOf(vault({ "a.md": `${text}\nhush` }))).toEqual([]),
  );

  test.each([
    "tags: [place, secret-society]\naliases:\n- Old mill\ndate: 2026-13-45\nlayout: post",
    "publish: true\npublished: 2026-03-14\npublisher: hush\nprivate: false\ndraft: false",
    "secret: hush\ncraft: hush\nprice: 4\ndrift: no\ngm: hush\nshow_toc: false\ndeath: 1450",
    "a: {{hush}}: [\n\tb: @hush\na: 'hush\n<% tp.hush %>",
    "title: {{title}}",
    "title: [[hush]]",
    "",
  ])("%j is passed over", async (keys) => {
    const { pages } = await published(vault({ "a.md": `---\n${keys}\n---\nText.` }));
    expect(pages.map(({ title, story }) => [title, story.map(shown)])).toEqual([["A", ["<p Text.>"]]]);
  });

  test("keys may be French", async () => {
    const files = vault({ "x/a.md": "---\ntags: [a]\ntitre : Le gué\nbrouillon: non\n---\n" }, "sous-dossiers: oui");
    expect((await published(files)).pages.map(({ title }) => title)).toEqual(["Le gué"]);
  });

  test("our keys are read among the others, on their own lines", async () => {
    expect((await published(vault({ "a.md": '+++\nx = 1\ntitle = "Inn"\n+++\n' }))).pages[0].title).toBe("Inn");
    expect(
      (await messagesOf(vault({ "a.md": "---\ntags:\n - a\ntitel: b\ntitle: c: d\n---\n" }))).sort().reverse(),
    ).toEqual([
      expect.stringMatching(/^warning pages\/a.md:4 .*Did you mean `title`/),
      expect.stringMatching(/^error pages\/a.md:5 /),
    ]);
  });
});

describe("a note", () => {
  const OTHERS = {
    "x/Old Mill.md": "---\naliases: [Le moulin]\n---\nWet. ^b1\n\n# Tolls\nTwo.\n## Carts\nFour.\n# Rats\n![[a]]",
    "x/y/river map (2).png": PHOTO,
  };
  const PICTURE = "pages/x/y/river map (2).png";

  test.each([
    ["[[old mill]] [[x/Old Mill#Tolls|it]]", "<p </pages/x/old-mill/ old mill> </pages/x/old-mill/#tolls it>>"],
    ["[[Le moulin]], `[[a]]`, [[a|]]", "<p </pages/x/old-mill/ Le moulin>, <code [[a]]>, </pages/a/ a>>"],
    ["[it](Old Mill.md#Rats)", "<p </pages/x/old-mill/#rats it>>"],
    ["|a|\n|-|\n|[[a\\|b]]<br>c|", "<table <thead <tr <th a>>><tbody <tr <td </pages/a/ b><br >c>>>>"],
    [
      "![[Old Mill#Tolls]]",
      "<embed <header </pages/x/old-mill/#tolls Old Mill>><h2 Tolls><p Two.><h2 Carts><p Four.>>",
    ],
    ["![[Old Mill#^b1]]", "<embed <header </pages/x/old-mill/#block-b1 Old Mill>><p#block-b1 Wet.>>"],
    ["![[Old Mill#Rats]]", "<embed <header </pages/x/old-mill/#rats Old Mill>><h2 Rats><p </pages/a/ a>>>"],
    ["![[river map (2).png|300]]", `{${PICTURE},300}`],
    ["![1450](x/y/river map (2).png)", `{${PICTURE},1450}`],
    ['<img alt="Map" src="river%20map (2).png" width=200>', `{${PICTURE},Map,200}`],
    ["> [!warning]- *Tolls*\n> Two.", "<warning <header <em Tolls>><p Two.>>"],
    ["```ad-note\ntitle: Tolls\n*Two.*\n```", "<note <header Tolls><p <em Two.>>>"],
    ["A ==**big** one==, a == b == c {x} 2 < 3 #tag", "<p A <mark <strong big> one>, a == b == c {x} 2 < 3 #tag>"],
    ["Go.\n\n## Setup {#1.-go}\n[Up](#1.-go)", "<p Go.><h2#1-go Setup><p <#1-go Up>>"],
    ["\tOne *two*.\n\tThree.\n\n- a\n\t- b", "<p One <em two>.><p Three.><ul <li a<ul <li b>>>>"],
    ["```dataview\nLIST\ngm: x\n```\n<%* a %>\n```mermaid\n%% a\n```\nI am `=this.file.name`.", "<p I am a.>"],
    ["Title: Duke\nGM: Maud`=this.age`", "<p Title: Duke\nGM: Maud>"],
    [
      "> [!infobox]\n>  |\n> --|--|\n> Age | `=this.age` |\n> Rank | Duke |",
      "<note <table <thead ><tbody <tr <td Rank><td Duke>>>>>",
    ],
    ["---\nA rule.", "<p A rule.>"],
    [
      '<iframe src="https://www.youtube.com/embed/x1"></iframe>',
      "<p <https://www.youtube.com/watch?v=x1 https://www.youtube.com/watch?v=x1>>",
    ],
  ])("%j", async (text, story) => {
    expect(await read(text, OTHERS)).toBe(story);
    expect(await messagesOf(vault({ "a.md": text, ...OTHERS }))).toEqual([]);
  });

  test("pulls in nothing private", async () => {
    const plot = "---\npublish: false\ntitle: hush\naliases: [Alias]\n---\nhush ^b\n# hush";
    const text =
      "[[Plot#hush]] [a](x/Plot.md) [[Alias]] [[epilogue]] ![[Plot]] ![[Plot#^b]] ![](x/Plot.md) ![[epilogue]] ![[Notes]] ![[Inn]] ![[Inn#^c]] ![[map.png]]";
    const inn = "%% hush %%\n> [!secret] hush\n> hush[^1] ^c\n\n[^1]: hush\n\n```ad-gm\nhush\n```";
    const files = {
      "a.md": text,
      "x/Plot.md": plot,
      "epilogue.md": "hush",
      "GM/Notes.md": "hush",
      "GM/map.png": PHOTO,
      "Inn.md": inn,
    };
    expect(JSON.stringify((await published(vault(files))).pages)).not.toMatch(/hush|plot\/|epilogue\/|map.png/);
  });

  test("has its dead links and its HTML reported, each on its line", async () => {
    const lines = [
      "[[Nobody]]",
      "[a](hidden.md)",
      "[b](../reports/ford.md)",
      "[c](/rules.pdf)",
      "[[a#None]]",
      "<b>d</b>",
      "![e](/boar.png)",
      "[f](../../turns/2/)",
    ];
    const files = {
      ...vault({ "a.md": lines.join("\n"), "hidden.md": "---\ndraft: true\n---\n" }),
      "turns/1.yaml": "battles: [{ attacker: orcs, defender: elves, winner: orcs, report: ford }]",
      "reports/ford.md": "",
    };
    const found = (await messagesOf(files)).map((message) => message.replace(/ pages\/a.md:(\d) .*/, " $1"));
    expect(found.sort()).toEqual([
      "error 7",
      "warning 1",
      "warning 2",
      "warning 4",
      "warning 5",
      "warning 6",
      "warning 8",
    ]);
    const { pages } = await published({ ...files, "pages/a.md": lines.slice(0, 3).join(" ") });
    expect(shown(pages[0].story[0])).toBe("<p Nobody a </turns/1/battles/1/ b>>");
  });
});

describe("what is labelled as the GM's", () => {
  test.each(["notes MJ", "GM only", "plot (brouillon)", "plot.draft", "DRAFT - the siege"])(
    "the page %j waits",
    async (name) => {
      expect(await slugsOf(vault({ [`${name}.md`]: "Hush", "The draft.md": "Men" }))).toEqual(["the-draft"]);
      expect(await messagesOf(vault({ [`${name}.md`]: "Hush" }))).toEqual([
        expect.stringMatching(/^warning.*By its name/),
      ]);
      expect(await slugsOf(vault({ [`${name}.md`]: "---\npublish: true\n---\nHello" }))).toHaveLength(1);
    },
  );

  test.each([
    "## DM's Notes\nHush[^a]\n\n### More\nHush\n\n[^a]: Hush",
    "## **Réservé au MJ**\nHush",
    "> [!note]- GM only\n> Hush",
    "```ad-note\ntitle: Notes du MJ\nHush\n```",
  ])("%j is left out", async (aside) => {
    expect(await read(`One\n\n${aside}\n\n## Two\nThree`)).toBe(await read("One\n\n## Two\nThree"));
  });

  test("in a turn, the GM's notes may be for all", async () => {
    const files = { "campaign.yaml": SETUP, "turns/1.md": "## GM's notes\nBring dice.\n\n## GM only\nHush" };
    const story = JSON.stringify((await published(files)).turns[1].story);
    expect([story.includes("Bring dice"), story.includes("Hush")]).toEqual([true, false]);
    expect(await messagesOf(files)).toEqual([expect.stringMatching(/^warning turns\/1.md:4 By its heading/)]);
  });
});
