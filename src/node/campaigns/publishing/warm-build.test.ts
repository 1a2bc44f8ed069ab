import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { diagnosisOf } from "../../../cli/text/problems.ts";
import { run, scratch, writeFiles } from "../../../testing/campaigns.ts";
import { Chance } from "../../../testing/chance.ts";
import { drawn, pictureLines, scan } from "../../../testing/pictures.ts";
import { snapshot } from "../../../testing/snapshot.ts";
import { wordFile, wordParagraph, wordRun } from "../../../testing/word.ts";
import { writeArchive } from "../../archives/archive.ts";
import { buildSite } from "../../build/build.ts";
import { Cache } from "../../build/memory/cache.ts";
import { loadRenderer } from "../../build/renderer.ts";
import { planSealing } from "../exporting/sealing.ts";
import { readSite } from "./volumes.ts";

/** Each seed makes every kind of edit once, in its own order and to its own turns. */
const SEEDS = Array.from({ length: Number(process.env.WARM_RUNS ?? 1) }, (_, seed) => seed);

const WAR = "content/war";
/** A card is all that it would be drawn from, which is as telling and much quicker. */
const drawCard = async (card) => Buffer.from(JSON.stringify(card));
const renderer = { ...(await loadRenderer()), drawCard, fingerprint: "with plain cards" };
const photo = (colour) => drawn(8, 8, `<rect width="8" height="8" fill="${colour}"/>`);
const [red, blue, map] = await Promise.all([photo("red"), photo("blue"), scan()]);

const turnFiles = (number) => ({
  [`${WAR}/turns/${number}.md`]: `---
battles: [{ attacker: elves, defender: orcs, winner: elves, report: r${number}, characters: { ael: { kills: 1 } } }]
conquest: { elves: [{ raid: 7 }] }
rumours: [{ text: Hush ${number}, truth: no, reveal: ${number + 7} }, { text: Psst ${number}, to: [orcs] }]
---
Year ${number}.
`,
  [`${WAR}/reports/r${number}.md`]: `Battle ${number}.\n`,
});

async function siteOf(turns) {
  const root = scratch({
    "content/site.yaml": "title: Club\nurl: https://example.org/\n",
    [`${WAR}/campaign.yaml`]: `rules: mighty-empires
house-rules: { seasons: false }
players:
  elves:
    capital: A1
    characters: { ael: { name: Ael, points: 1, profile: { WS: 3, BS: 6, S: 5, T: 3, W: 3, I: 2, A: 2, Ld: 9 } } }
  orcs:
    capital: C1
    hexes: [B1]
`,
    [`${WAR}/map.yaml`]: "grid: |\n  plains plains plains\n  plains plains plains\n",
    [`${WAR}/pages/Lore.md`]: "Old tales.\n",
    [`${WAR}/reports/ford.png`]: red,
    "public/crest.png": red,
  });
  for (let number = 1; number <= turns; number++) writeFiles(root, turnFiles(number));
  const story = '[[Lore]], [[the marsh]], [[r2]], ![[Lore]] ![Ford](ford.png) ![](/crest.png)\n\n<Map turn="2" />\n';
  for (const number of [3, 12]) appendFileSync(join(root, WAR, `turns/${number}.md`), story);
  const { code, stderr } = await run(root, "keys");
  expect(code, stderr).toBe(0);
  return root;
}

/** What a build says and, if it succeeds, what it leaves. */
async function built(root) {
  const told = (problems) => problems.map((problem) => diagnosisOf(problem, root, "en"));
  try {
    const { site, warnings } = await readSite(root, false);
    await buildSite(site, join(root, "dist"), renderer);
    return { said: told(warnings), files: snapshot(join(root, "dist")) };
  } catch (thrown) {
    if (!thrown.problems) throw thrown;
    return { said: told(thrown.problems) };
  }
}

function builtCold(root) {
  const copy = scratch();
  for (const folder of ["content", "public"]) cpSync(join(root, folder), join(copy, folder), { recursive: true });
  return built(copy);
}

/** Each edit is a list of steps, with a build after each. */
function editsOf(root, chance) {
  const turns = () => readdirSync(join(root, WAR, "turns")).length;
  const old = () => chance.die(10);
  const add = (files) => () => writeFiles(root, files);
  const remove = (file) => () => rmSync(join(root, file), { recursive: true });
  const edit = (file, from, to) => () => {
    const text = readFileSync(join(root, file), "utf8");
    expect(text).toMatch(from);
    writeFiles(root, { [file]: text.replace(from, to) });
  };
  const andBack = (file, from, to) => [edit(file, from, to), edit(file, to, from)];
  const inTurn = (number, line) => edit(`${WAR}/turns/${number}.md`, "battles", `${line}\nbattles`);
  const spoil = (folder, act) => () => {
    const files = Object.keys(snapshot(join(root, folder)));
    for (const file of chance.shuffled(files).slice(0, 5)) act(join(root, folder, file));
  };
  const more = (count) => () => {
    for (let left = count; left > 0; left--) writeFiles(root, turnFiles(turns() + 1));
  };
  return {
    "new turns": [more(1), more(5), () => remove(`${WAR}/turns/${turns()}.md`)()],
    "an old story": [edit(`${WAR}/turns/${old()}.md`, "Year", "Yore")],
    "an old report": [edit(`${WAR}/reports/r${chance.die(9)}.md`, "Battle", "![Ford](ford.png) Rout")],
    "an old die": [edit(`${WAR}/turns/${old()}.md`, "raid: 7", "raid: 8")],
    "an old secret": [edit(`${WAR}/turns/${old()}.md`, /truth: no(.*)Psst/, "truth: yes$1Hark")],
    "a faulty turn": andBack(`${WAR}/turns/${old()}.md`, "winner: elves", "winner: imps"),
    "a draft turn": andBack(`${WAR}/turns/${2 + old()}.md`, "conquest", "draft: yes\nconquest"),
    "a draft report": [edit(`${WAR}/reports/r2.md`, /^/, "---\ndraft: yes\n---\n")],
    "a Word report": [
      () => {
        remove(`${WAR}/reports/r10.md`)();
        writeFiles(root, { [`${WAR}/reports/r10.docx`]: wordFile(wordParagraph(wordRun("Dawn."))) });
      },
      add({ [`${WAR}/reports/r10.docx`]: wordFile(wordParagraph(wordRun("Dusk."))) }),
    ],
    "a house rule": [inTurn(old(), "house-rules: { raid: 2D6x5 }")],
    "a newcomer": [inTurn(old(), "join: { trolls: { capital: B2, hexes: [A2, C2] } }")],
    "a key": [() => run(root, "keys", "--replace", "orcs")],
    "a page": [
      edit(`${WAR}/pages/Lore.md`, "Old", "New"),
      add({ [`${WAR}/pages/Fen.md`]: "---\naliases: [the marsh]\n---\nWet." }),
    ],
    "a photo": [add({ [`${WAR}/reports/ford.png`]: blue })],
    "a public file": [remove("public/crest.png"), add({ "public/crest.png": blue })],
    "a hero's name": [edit(`${WAR}/campaign.yaml`, "name: Ael", "name: Aelin")],
    arms: [edit(`${WAR}/campaign.yaml`, "capital: C1", "capital: C1\n    emblem: reports/ford.png")],
    "a map's picture": [add({ [`${WAR}/scan.png`]: map }), edit(`${WAR}/map.yaml`, /$/, pictureLines("C2"))],
    "site.yaml": [edit("content/site.yaml", "org/", "net/\nlanguage: fr")],
    "the output": [spoil("dist/war", rmSync), spoil("dist/war", (path) => appendFileSync(path, "!"))],
    "the cache": [spoil(".chronicle/notes", (path) => appendFileSync(path, "!"))],
  };
}

test.each(SEEDS)(
  "after any edit, a warm build gives the bytes of a cold one (seed %i)",
  { timeout: 300_000 },
  async (seed) => {
    const [root, chance] = [await siteOf(13), new Chance(seed)];
    await built(root);
    for (const [name, steps] of chance.shuffled(Object.entries(editsOf(root, chance)))) {
      let warm = {};
      for (const step of steps) {
        await step();
        warm = await built(root);
        expect(warm, name).toEqual(await builtCold(root));
      }
      expect(warm.files, `${name}: ${JSON.stringify(warm.said)}`).toBeDefined();
    }
  },
);

test("a sealed campaign is built alike from its record and from the cache", { timeout: 120_000 }, async () => {
  const root = await siteOf(12);
  expect((await run(root, "archive", "--yes", "--with-private")).code).toBe(0);
  for (const change of [() => {}, () => writeFiles(root, { "content/site.yaml": "title: Another club" })]) {
    change();
    const warm = await built(root);
    expect(warm.files).toHaveProperty(["war/dispatches/orcs/3/index.html"]);
    expect(warm).toEqual(await builtCold(root));
  }
});

test("a new turn is built without reading the old, and the cache holds no key", { timeout: 60_000 }, async () => {
  const root = await siteOf(42);
  await built(root);
  writeFiles(root, turnFiles(43));
  const reading = vi.spyOn(Cache.prototype, "unpacked");
  expect((await built(root)).files).toHaveProperty(["war/turns/43/index.html"]);
  const read = reading.mock.calls.flatMap(([name]) => /(\d+)-bulk$/.exec(name)?.[1] ?? []).map(Number);
  reading.mockRestore();
  // Two stories link to a report, and the feed tells of the last twenty turns.
  expect(read.sort((a, b) => a - b)).toEqual([5, 15, 25, 30, 35, 40]);

  const keys = readFileSync(join(root, WAR, "keys.yaml"), "utf8").match(/[\w-]{43}/g);
  expect(keys).toHaveLength(2);
  for (const file of Object.keys(snapshot(join(root, ".chronicle/notes")))) {
    const bytes = readFileSync(join(root, ".chronicle/notes", file));
    expect(
      keys.filter((key) => bytes.includes(key)),
      file,
    ).toEqual([]);
  }
});

test("sealing draws no turn's card again", async () => {
  const root = await siteOf(12);
  const drawing = vi.spyOn(renderer, "drawCard");
  const turnsDrawn = () => drawing.mock.calls.filter(([{ address }]) => address.includes("/turns/")).length;
  await built(root);
  expect(turnsDrawn()).toBe(25);
  drawing.mockClear();
  await writeArchive(join(root, WAR), (await planSealing(join(root, WAR), false)).chronicle);
  expect(Object.keys((await built(root)).files)).toContain("war/war.zip");
  expect(turnsDrawn()).toBe(0);
  drawing.mockRestore();
});
