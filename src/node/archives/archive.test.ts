import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { scratch, writeFiles } from "../../testing/campaigns.ts";
import { sampleChronicle } from "../../testing/sample-chronicle.ts";
import { snapshot } from "../../testing/snapshot.ts";
import { buildToy, chronicleWithPhotos, phonePhoto } from "../../testing/toy-site.ts";
import { readArchive, recordOf, writeArchive } from "./archive.ts";

const sealed = (chronicle) => ({ ...chronicle, sealed: { dispatches: [] } });

test("an archive reads back as it was written, with its own pictures, stripped", async () => {
  const campaign = scratch({ "reports/a.jpg": await phonePhoto(300, 200), "reports/unused.jpg": "" });
  const chronicle = sealed(chronicleWithPhotos("reports/a.jpg"));
  await writeArchive(campaign, chronicle);
  const volume = readArchive(campaign, "renamed");
  expect(volume.chronicle).toEqual({ ...chronicle, slug: "renamed" });
  expect(Object.keys(snapshot(volume.folder))).toEqual(["chronicle.json", "reports/a.jpg"]);
  expect(readFileSync(join(volume.folder, "reports/a.jpg")).includes("SECRETCAM")).toBe(false);
});

test("sealing that fails leaves nothing behind, and never writes over the GM's own folder", async () => {
  const campaign = scratch({ "a.jpg": "no picture" });
  await expect(writeArchive(campaign, sealed(chronicleWithPhotos("a.jpg")))).rejects.toThrow("cannot be read");
  expect(Object.keys(snapshot(campaign))).toEqual(["a.jpg"]);
  writeFiles(campaign, { "archive/notes.md": "mine" });
  await expect(writeArchive(campaign, sealed(sampleChronicle()))).rejects.toThrow("Rename it");
});

const record = recordOf(sealed(chronicleWithPhotos("a.jpg")));
test.each([
  [record.slice(0, 900), "This archive is damaged"],
  ["null", "damaged (chronicle.json)"],
  [record.replace('"format": 1', '"format": 2'), "of format 2, which a later version"],
  [record.replace('"look": "parchment"', '"look": 3'), "damaged (look)"],
  [record.replace('"number": 0', '"number": 7'), "damaged (turns)"],
  [record.replace('"a.jpg"', '"../../a.jpg"'), "damaged (pages.0.story.0"],
])("a record that cannot be trusted is refused (%#)", (text, message) => {
  expect(() => readArchive(scratch({ "archive/chronicle.json": text }), "realms")).toThrow(message);
});

test("a zip that comes out the same is left alone", async () => {
  const [root, chronicle] = [scratch(), sealed(sampleChronicle())];
  await buildToy(root, { chronicle });
  rmSync(join(root, ".chronicle"), { recursive: true });
  expect(await buildToy(root, { chronicle })).toMatchObject({ written: 0 });
});

test("the zip is the same in any time zone, and takes from public/ only what is linked", async () => {
  const story = [{ kind: "link", href: "/house%20rules.pdf#page=2", children: ["Rules"] }];
  const chronicle = sealed(sampleChronicle({ slug: "realms", pages: [{ slug: "a", title: "A", story }] }));
  const zips = [];
  for (const zone of ["Pacific/Auckland", "America/Lima"]) {
    vi.stubEnv("TZ", zone);
    const root = scratch({ "public/house rules.pdf": "", "public/other.pdf": "" });
    await buildToy(root, { chronicle });
    zips.push(readFileSync(join(root, "dist/realms/realms.zip")));
  }
  vi.unstubAllEnvs();
  expect(zips[0].equals(zips[1])).toBe(true);
  const names = Object.keys(unzipSync(zips[0])).map((name) => name.replace("realms/", ""));
  expect(names).toEqual(expect.arrayContaining(["index.html", "chronicle.json", "standings.csv", "house rules.pdf"]));
  expect(names).not.toContain("other.pdf");
});
