import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { deskOn } from "../../../testing/desk.ts";
import { SMALL_SITE } from "../../../testing/small-site.ts";
import { wordFile, wordParagraph, wordRun } from "../../../testing/word.ts";

const TURN_1 = "content/realms/turns/1.md";
const FIRST = { turn: 1, battle: 1, report: 1 };

const has = (desk, file) => existsSync(join(desk.root, file));
const proofOf = (desk, subject, typing = {}) => desk.call("stories.proof", { subject, typing });
const faultsAt = async (desk) => (await desk.call("shell.campaign")).faults;
const photo = async (background) =>
  new File(
    [
      await sharp({ create: { width: 40, height: 30, channels: 3, background } })
        .jpeg()
        .toBuffer(),
    ],
    "IMG_1.JPG",
  );

async function save(desk, subject, typing) {
  const { saved } = await desk.call("stories.read", { subject });
  await desk.call("stories.save", { subject, typing, base: saved.prose });
}

test("a turn's story is read and proofed without its secrets, and saved with every other byte", async () => {
  const before = `\ufeff${SMALL_SITE[TURN_1].replaceAll("\n", "\r\n")}`;
  const desk = await deskOn({ ...SMALL_SITE, [TURN_1]: before });
  const subject = { turn: 1 };
  const prose = "It **snowed** <script>x</script> %% hush %%\r\n";
  const [story, proof] = [await desk.call("stories.read", { subject }), await proofOf(desk, subject, { prose })];
  expect(JSON.stringify([story, proof])).not.toMatch(/NOTEBOOK|HARVEST|WHISPER|hush/);
  expect(proof.html).toContain("It <strong>snowed</strong> &lt;script&gt;");
  expect(desk.read(TURN_1)).toBe(before);
  await save(desk, subject, { prose });
  expect(desk.read(TURN_1)).toBe(before.replace("It rained.\r\n", prose));
});

test.each([
  ["2.md", "Old.\n", { title: "Thaw" }, "---\ntitle: Thaw\n---\nOld.\n"],
  ["2.md", "---\ntitle: A\n---", { prose: "New." }, "---\ntitle: A\n---\nNew."],
  ["2.md", "", { prose: "---\nNew." }, "---\n---\n---\nNew."],
  ["2.yaml", "title: A # kept", { prose: "New." }, "---\ntitle: A # kept\n---\nNew."],
])("%s holding %j takes %j", async (name, text, typing, expected) => {
  const { "content/realms/turns/2.md": _, ...files } = SMALL_SITE;
  const desk = await deskOn({ ...files, [`content/realms/turns/${name}`]: text });
  await save(desk, { turn: 2 }, typing);
  expect(desk.read("content/realms/turns/2.md")).toBe(expected);
  expect(await faultsAt(desk)).toEqual([]);
});

test("a story with an error is shown its line and not saved, nor is one that has changed meanwhile", async () => {
  const desk = await deskOn(SMALL_SITE);
  const [subject, prose] = [{ turn: 1 }, "Fine.\n\n%% left open"];
  expect((await proofOf(desk, subject, { prose })).faults).toMatchObject([{ severity: "error", line: 3 }]);
  await expect(save(desk, subject, { prose })).rejects.toMatchObject({
    message: expect.stringMatching(/^Nothing was saved/),
  });
  await expect(
    desk.call("stories.save", { subject, typing: { prose: "Mine." }, base: "Older." }),
  ).rejects.toMatchObject({ kind: "refused" });
  expect(desk.read(TURN_1)).toBe(SMALL_SITE[TURN_1]);
});

test("a slip in a later turn keeps no story from being written", async () => {
  const desk = await deskOn({ ...SMALL_SITE, "content/realms/turns/2.md": "---\nbattels: 3\n---\n" });
  for (const turn of [1, 2])
    expect((await proofOf(desk, { turn }, { prose: "Still here." })).html).toContain("Still here.");
});

test("chat text and phone photos dropped on a battle are its report", async () => {
  const desk = await deskOn(SMALL_SITE);
  const heic = new File([readFileSync("src/testing/portrait.heic")], "IMG_1.HEIC");
  await desk.call("stories.drop", { subject: FIRST, files: [await photo("red"), await photo("blue"), heic] });
  const chat =
    "[21:03, 02/01/2027] Sam: We lost 2*3*4 <men>\n# 1 of them\n[21:04, 02/01/2027] Sam: 1. https://example.org/a_b_c";
  expect(await desk.call("stories.drop", { subject: FIRST, files: [new File([chat], "chat.txt")] })).toBe(1);
  await desk.call("stories.arrangePhoto", { subject: FIRST, index: 1, caption: "Dusk: the rout" });
  await desk.call("stories.arrangePhoto", { subject: FIRST, index: 0 });
  const { html, photos } = await proofOf(desk, FIRST);
  expect(html).toContain(
    '<p>We lost 2*3*4 &lt;men&gt;</p><p># 1 of them</p><p>1. <a href="https://example.org/a_b_c">',
  );
  expect(html).toContain("Sam");
  expect(photos).toMatchObject([{ caption: "Dusk: the rout" }, { file: expect.stringMatching(/\.heic$/) }]);
  expect((await fetch(desk.url + photos[1].src)).headers.get("content-type")).toBe("image/webp");
  expect(desk.read(TURN_1)).toBe(SMALL_SITE[TURN_1].replace("winner: orcs", "winner: orcs, report: turn-1-report-1"));
  expect(await faultsAt(desk)).toEqual([]);
});

test("a sender's phone number is never published", async () => {
  const desk = await deskOn(SMALL_SITE);
  const chat = "02/01/2027, 21:03 - +33 6 12 34 56 78: Victoire\n[02/01/2027 21:03:10] +33 6 12 34 56 78 : Enfin";
  await desk.call("stories.drop", { subject: FIRST, files: [new File([chat], "chat.txt")] });
  expect(desk.read("content/realms/reports/turn-1-report-1.md")).toBe("Victoire\n\nEnfin\n");
});

test("a Word file is a second report, and deleting both leaves the turn as it was", async () => {
  const desk = await deskOn(SMALL_SITE);
  await save(desk, FIRST, { prose: "Ours.\n", author: "Hale" });
  const word = new File([wordFile(wordParagraph(wordRun("Theirs.")))], "Mon rapport - Copie.docx");
  expect(await desk.call("stories.drop", { subject: FIRST, files: [word] })).toBe(2);
  expect((await proofOf(desk, { ...FIRST, report: 2 })).html).toContain("Theirs.");
  expect(await faultsAt(desk)).toEqual([]);
  for (const _ of [1, 2]) await desk.call("stories.remove", { subject: FIRST });
  expect([desk.read(TURN_1), has(desk, "content/realms/reports")]).toEqual([SMALL_SITE[TURN_1], false]);
});

test.each([
  ["notes.pdf", "is no Word file"],
  ["broken.docx", "Word"],
  ["broken.jpg", "broken.jpg"],
])("%s is refused, and nothing that came with it is kept", async (name, words) => {
  const desk = await deskOn(SMALL_SITE);
  const files = [await photo("red"), new File(["nonsense"], name)];
  await expect(desk.call("stories.drop", { subject: FIRST, files })).rejects.toMatchObject({
    message: expect.stringContaining(words),
  });
  expect(readdirSync(join(desk.root, "content/realms"))).not.toContain("reports");
});

test("a page starts as a draft in the campaign's language, and the epilogue is proofed before the end", async () => {
  const desk = await deskOn(SMALL_SITE);
  writeFileSync(
    join(desk.root, "content/realms/campaign.yaml"),
    `language: fr\n${SMALL_SITE["content/realms/campaign.yaml"]}`,
  );
  const page = await desk.call("stories.startPage", { title: "Le Vieux Moulin" });
  expect(desk.read(`content/realms/${page}`)).toBe("---\ntitre: Le Vieux Moulin\nbrouillon: oui\n---\n");
  expect((await proofOf(desk, { page })).isDraft).toBe(true);
  await save(desk, { page }, { prose: "Vide.", isDraft: false });
  const { pages, epilogue } = await desk.call("stories.contents");
  expect(pages).toEqual([{ file: page, title: "Le Vieux Moulin", isDraft: false }]);
  await save(desk, { turn: 1 }, { prose: `[Le moulin](${page})` });
  expect((await proofOf(desk, { turn: 1 })).html).toContain('href="./realms/pages/le-vieux-moulin/"');
  expect((await proofOf(desk, { page: epilogue }, { prose: "Fin." })).html).toContain("Fin.");
  expect(await faultsAt(desk)).toEqual([]);
  await expect(desk.call("stories.read", { subject: { page: "keys.yaml" } })).rejects.toMatchObject({
    kind: "refused",
  });
});
