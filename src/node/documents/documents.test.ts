import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf, run } from "../../testing/campaigns.ts";
import { phonePhoto } from "../../testing/toy-site.ts";
import { wordParagraph as p, wordRun as r, wordFile, wordPicture } from "../../testing/word.ts";

const FORD = {
  "campaign.yaml": "rules: none\nplayers:\n  orcs:\n  elves:\n",
  "turns/1.yaml": "battles: [{ attacker: orcs, defender: elves, winner: orcs, report: ford }]",
};
const reportsOf = async (files) =>
  (await chronicleAt(campaignOf({ ...FORD, ...files }))).chronicle.turns[1].battles[0].reports;
const shown = (node) =>
  typeof node === "string" ? node : `<${node.tag ?? node.kind}>${(node.children ?? []).map(shown).join("")}`;
const told = async (files) => (await reportsOf(files))[0].story.map(shown);
const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: "red" } });

test("in a .txt, lines stay lines and signs stay signs", async () => {
  const text = "\ufeffTitle: 3*2 and 4*2\r\n# _one_ [[x]] %% hush %%\r\n\r\n\tSee https://example.org/a.\r\n";
  expect(await told({ "reports/ford.TXT": text })).toEqual([
    "<p>Title: 3*2 and 4*2<br># _one_ [[x]]",
    "<p>See <link>https://example.org/a.",
  ]);
});

test("a Word report keeps its headings, lists, tables and emphasis", async () => {
  const item = (text, level) => p(r(text), `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);
  const levels = [0, 1].map((level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="bullet"/></w:lvl>`).join("");
  const body = [
    p(r("Dawn"), '<w:pStyle w:val="Titre1"/>'),
    p(`${r("3*2 ")}${r("orcs", "<w:b/>")}<w:r><w:footnoteReference w:id="1"/></w:r>`),
    p(""),
    item("Boars", 0) + item("Big", 1),
    `<w:tbl><w:tr><w:tc>${p(r("Lost"))}</w:tc><w:tc>${p(r("9"))}</w:tc></w:tr></w:tbl>`,
  ];
  const parts = {
    styles: '<w:style w:type="paragraph" w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>',
    numbering: `<w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    footnotes: `<w:footnote w:id="1">${p(r("Or so") + r("hush", "<w:vanish/>"))}</w:footnote>`,
  };
  expect(await told({ "reports/ford.docx": wordFile(body.join(""), parts) })).toEqual([
    "<h2>Dawn",
    "<p>3*2 <strong>orcs [Or so]",
    "<ul><li>Boars<ul><li>Big",
    "<table><tbody><tr><td>Lost<td>9",
  ]);
});

test("what Word does not print is never published", async () => {
  const body = [
    p(r("Seen") + r("hush", "<w:vanish/>") + r("hush", '<w:rStyle w:val="Heir"/>') + wordPicture("", "<w:vanish/>")),
    p(r("hush") + r("Too", '<w:vanish w:val="0"/>'), '<w:pStyle w:val="Heir"/>'),
    p(`<w:del>${r("hush")}</w:del><w:moveFrom>${r("hush")}</w:moveFrom><w:ins>${r("New")}</w:ins>`),
    p('<w:r><w:commentReference w:id="0"/></w:r>'),
    `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${p(r("hush"))}</w:tc></w:tr></w:tbl>`,
    p(r("Last%") + r("% hush", "<w:b/>")) + p(wordPicture()) + p(r("hush %%")),
  ];
  const parts = {
    styles: `<w:style w:type="character" w:styleId="Veil"><w:rPr><w:vanish/></w:rPr></w:style>
      <w:style w:type="character" w:styleId="Heir"><w:basedOn w:val="Veil"/></w:style>`,
    comments: `<w:comment w:id="0">${p(r("hush"))}</w:comment>`,
  };
  expect(await told({ "reports/ford.docx": wordFile(body.join(""), parts, await phonePhoto(8, 8)) })).toEqual([
    "<p>Seen",
    "<p>Too",
    "<p>New",
    "<p>Last",
  ]);
});

test.each([
  ["ford.docx", (text) => wordFile(p(r(text)))],
  ["ford.txt", (text) => text],
])("%s has the guards of any story", async (name, saved) => {
  expect(await reportsOf({ [`reports/${name}`]: saved("publish: false") })).toEqual([]);
  expect(await messagesOf({ ...FORD, [`reports/${name}`]: saved("gm: a trap") })).toEqual([
    expect.stringMatching(/^error .*published as text/),
  ]);
  const twins = { [`reports/${name}`]: saved("hush"), "reports/ford.md": "---\ndraft: true\n---\n" };
  expect(await reportsOf(twins)).toEqual([]);
});

test("a damaged Word file is named", async () => {
  expect(await messagesOf({ ...FORD, "reports/ford.docx": "PK", "reports/~$ford.docx": "" })).toEqual([
    expect.stringContaining("error reports/ford.docx:1 This Word file cannot be read"),
  ]);
});

test("pictures of Word, Google Docs and an iPhone are shown, and an archive keeps them", async () => {
  const heic = readFileSync(new URL("../../testing/portrait.heic", import.meta.url));
  const padded = Buffer.concat([await plain(30, 10).png().toBuffer(), Buffer.alloc(1e6)]);
  const folder = campaignOf({
    ...FORD,
    "campaign.yaml": `${FORD["campaign.yaml"]}subfolders: true`,
    "reports/ford.docx": wordFile(p(wordPicture('r="50000"')), {}, await plain(40, 10).jpeg().toBuffer()),
    "pages/docs/doc.md": `![][a] ![[IMG 1.HEIC]]\n\n[a]: <data:image/png;base64,${padded.toString("base64")}>`,
    "pages/files/IMG 1.HEIC": heic,
    "../../public/table.heic": heic,
  });
  const root = join(folder, "../..");
  async function built() {
    expect(await run(root, "build")).toMatchObject({ code: 0 });
    const photos = join(root, "dist/campaign/photos");
    const headers = await Promise.all(
      readdirSync(photos).map((name) => sharp(readFileSync(join(photos, name))).metadata()),
    );
    return headers.map(({ width, height }) => `${width}x${height}`).sort();
  }
  expect(await built()).toEqual(["20x10", "30x10", "64x96"]);
  const { format, exif } = await sharp(readFileSync(join(root, "dist/table.jpg"))).metadata();
  expect([heic.includes("Exif"), format, exif]).toEqual([true, "jpeg", undefined]);
  expect(await run(folder, "archive", "--yes")).toMatchObject({ code: 0 });
  for (const name of ["pages", "reports", "../../.chronicle", "../../dist"])
    rmSync(join(folder, name), { recursive: true });
  expect(await built()).toEqual(["20x10", "30x10", "64x96"]);
}, 60_000);
