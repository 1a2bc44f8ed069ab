import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chronicleAt, run, scratch, writeFiles } from "../../../testing/campaigns.ts";
import { magentaIn, pictureLines, scan, svg } from "../../../testing/pictures.ts";
import { SMALL_SITE } from "../../../testing/small-site.ts";
import { snapshot } from "../../../testing/snapshot.ts";
import { illustrated, NO_CACHE } from "./illustrated.ts";

const SLOW = 180_000;
const VAL = "content/le-val-des-brumes";

async function ran(root: string, ...args: string[]) {
  const { code, stderr } = await run(root, ...args);
  expect(code, stderr).toBe(0);
}

/** The first two turns of the example that is played under fog, on a picture. */
function foggySite(picture: Buffer): string {
  const root = scratch();
  const filter = (path: string) => !/turns.0[3-9]|pages/.test(path);
  cpSync(VAL, join(root, "content/val"), { recursive: true, filter });
  const map = readFileSync(join(VAL, "map.yaml"), "utf8") + pictureLines("H6");
  return writeFiles(root, { "content/val/map.yaml": map, "content/val/scan.png": picture });
}

async function unexploredAt(turn: number) {
  const { chronicle } = await chronicleAt(join(foggySite(await scan()), "content/val"));
  const hidden = chronicle.turns[turn].board.tiles.filter(({ terrain }) => terrain === "fog");
  expect(hidden.length).toBeGreaterThan(10);
  return Object.fromEntries(hidden.map(({ at }) => [at, "#f0f"]));
}

/** The site, an export, the archive, and the site and zip that the archive gives. */
async function allThatLeaves(root: string) {
  await ran(root, "build");
  const live = snapshot(join(root, "dist"));
  await ran(root, "export", "--format", "png", "--out", "exports/map.png");
  await ran(root, "archive", "--yes", "--with-private");
  await ran(root, "build");
  return [live, ...["exports", "content/val/archive", "dist"].map((folder) => snapshot(join(root, folder)))];
}

test("two pictures that differ only under fog publish the same bytes", { timeout: SLOW }, async () => {
  const plain = await allThatLeaves(foggySite(await scan()));
  expect(await allThatLeaves(foggySite(await scan(await unexploredAt(2))))).toEqual(plain);
  expect(Object.keys(plain[3]).join()).toMatch(/pictures\/\w+\.webp.*time-lapse.*val\.zip/);
});

test("a hex is shown from the turn in which it is explored, and no sooner", async () => {
  const folder = join(foggySite(await scan(await unexploredAt(1))), "content/val");
  const { chronicle, files } = await illustrated({ ...(await chronicleAt(folder)), folder }, NO_CACHE);
  const shown = chronicle.turns.map(async ({ board }) => {
    const file = files.find(({ address }) => `/${address}` === board.picture.href);
    return (await magentaIn(await file.make())).count > 0;
  });
  expect(await Promise.all(shown)).toEqual([false, false, true]);
});

test("a story may not show the whole picture while there is fog", { timeout: SLOW }, async () => {
  const files = { "content/val/pages/map.md": "![The map](copy.png)\n", "content/val/pages/copy.png": await scan() };
  const root = writeFiles(foggySite(await scan()), files);
  for (const command of [["build"], ["archive", "--yes"]]) {
    expect(await run(root, ...command)).toMatchObject({ code: 1, stderr: expect.stringContaining("copy.png") });
  }
});

const picturedSite = async (painted = {}, more = {}) =>
  scratch({
    ...SMALL_SITE,
    "content/realms/map.yaml": SMALL_SITE["content/realms/map.yaml"] + pictureLines("C2"),
    "content/realms/scan.png": await scan(painted),
    ...more,
  });

test("a hex lies over its own part of a picture that is askew", async () => {
  const middles = [];
  for (const at of ["C1", "A2"]) {
    const root = await picturedSite({ [at]: "#f0f" });
    await ran(root, "export", "--format", "png", "--turn", "0", "--out", "map.png");
    middles.push(await magentaIn(join(root, "map.png")));
  }
  // Two columns across and one row up, at one and a half pixels a unit.
  expect(Math.abs(middles[0].x - middles[1].x - 270)).toBeLessThan(5);
  expect(Math.abs(middles[0].y - middles[1].y + 156)).toBeLessThan(5);
});

test("land that play has changed is drawn over the picture", async () => {
  const ruling = "rulings: [{ why: Flooded, hex: C1, set: { terrain: sea } }]\n";
  const root = await picturedSite({ C1: "#f0f" }, { "content/realms/turns/3.yaml": ruling });
  const counts = [];
  for (const turn of ["2", "3"]) {
    await ran(root, "export", "--format", "png", "--turn", turn, "--out", `${turn}.png`);
    counts.push((await magentaIn(join(root, `${turn}.png`))).count);
  }
  expect(counts[1]).toBeLessThan(counts[0] / 20);
});

test("arms reach pages, cards and the time-lapse as pixels, and an archive needs no original", {
  timeout: SLOW,
}, async () => {
  const root = await picturedSite(
    {},
    {
      "content/realms/campaign.yaml": SMALL_SITE["content/realms/campaign.yaml"].replace("A1", "A1, emblem: arms.svg"),
      "content/realms/arms.svg": svg(9, 9, '<script>LIVE</script><rect width="9" height="9" fill="#f0f"/>'),
    },
  );
  await ran(root, "archive", "--yes");
  await ran(root, "archive", "--undo");
  expect(readdirSync(join(root, "content/realms")).join()).not.toContain("archive");
  await ran(root, "archive", "--yes");
  for (const file of ["arms.svg", "scan.png"]) rmSync(join(root, "content/realms", file));
  await ran(root, "check");
  await ran(root, "build");
  const dist = join(root, "dist");
  for (const file of ["turns/1/card.jpg", "time-lapse.webp"]) {
    expect((await magentaIn(join(dist, "realms", file))).count, file).toBeGreaterThan(200);
  }
  for (const page of ["realms/standings", "realms/players/orcs", "realms/turns/1"]) {
    const links = readFileSync(join(dist, page, "index.html"), "utf8").matchAll(/<image href="(\.[^"]+)"/g);
    const shown = await Promise.all(Array.from(links, ([, href]) => magentaIn(join(dist, page, href))));
    expect(
      shown.some(({ count }) => count > 0),
      page,
    ).toBe(true);
  }
  const files = Object.keys(snapshot(root)).filter((file) => /^dist|archive/.test(file));
  expect(files.filter((file) => readFileSync(join(root, file)).includes(">LIVE<"))).toEqual([]);
});

const clubSite = async (emblem: string) =>
  scratch({
    "content/club/campaign.yaml": `rules: club\nteams:\n  north: { emblem: ${emblem} }\nplayers:\n  ann: { team: north, places: [mill] }\n  bob: {}\n`,
    "content/club/map.yaml": "picture: vale.png\nplaces:\n  mill: { xy: [200, 200] }\n  ford: { xy: [900, 800] }\n",
    "content/club/vale.png": await scan(),
    "content/club/arms.svg": svg(9, 9, '<rect width="9" height="9" fill="#f0f"/>'),
  });

test("a team bears its own arms, on a sealed map of places that keeps its picture", { timeout: SLOW }, async () => {
  const root = await clubSite("arms.svg");
  await ran(root, "archive", "--yes");
  for (const file of ["arms.svg", "vale.png"]) rmSync(join(root, "content/club", file));
  await ran(root, "build");
  const folder = join(root, "dist/club");
  const links = readFileSync(join(folder, "index.html"), "utf8").matchAll(/<image href="([^"]+)"/g);
  const files = [...new Set(Array.from(links, ([, href]) => join(folder, href)))];
  const areArms = await Promise.all(files.map(async (file) => (await magentaIn(file)).count > 0));
  expect(areArms.sort()).toEqual([false, true]);
});

test.each(["lost.png", "broken.png"])("a team's %s stops the build at its line", async (emblem) => {
  const root = writeFiles(await clubSite(emblem), { "content/club/broken.png": "" });
  expect(await run(root, "build")).toMatchObject({ code: 1, stderr: expect.stringContaining("campaign.yaml:3") });
});
