import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../testing/campaigns.ts";
import { snapshot } from "../../../testing/snapshot.ts";
import { buildToy, chronicleWithPhotos, phonePhoto } from "../../../testing/toy-site.ts";

async function picturesOf(root, ...files) {
  await buildToy(root, { chronicle: chronicleWithPhotos(...files) });
  return JSON.parse(readFileSync(join(root, "dist/realms/index.html"), "utf8")).pictures;
}

const prints = (root) => Object.keys(snapshot(join(root, "dist/realms/photos")));

test("a phone's photo is turned upright, resized and stripped; one that no page shows is left out", async () => {
  const photo = await phonePhoto();
  expect(photo.includes("SECRETCAM")).toBe(true);
  const root = scratch({ "content/realms/Le gué.JPG": photo, "content/realms/map.jpg": await phonePhoto(90, 90) });
  const { "Le gué.JPG": picture } = await picturesOf(root, "Le gué.JPG");
  expect(picture).toMatchObject({
    width: 1600,
    height: 2133,
    sizes: [{ width: 480 }, { width: 960 }, { width: 1600 }],
  });
  expect(prints(root)).toEqual(Array(3).fill(expect.stringMatching(/^le-gue-\w+-\d+\.webp$/)));
  for (const { address, width } of picture.sizes) {
    const { exif, xmp, ...print } = await sharp(readFileSync(join(root, "dist", address))).metadata();
    expect([print.width, print.height, exif, xmp]).toEqual([width, Math.round((width * 4) / 3), undefined, undefined]);
  }
});

test("a small picture is not enlarged, and a replaced one gets a new address", async () => {
  const root = scratch({ "content/realms/a.jpg": await phonePhoto(300, 200) });
  const before = await picturesOf(root, "a.jpg");
  expect(before["a.jpg"]).toMatchObject({ width: 200, height: 300, sizes: [{ width: 200 }] });
  writeFiles(root, { "content/realms/a.jpg": await phonePhoto(300, 200, "#33a") });
  expect(await picturesOf(root, "a.jpg")).not.toEqual(before);
  expect(prints(root)).toHaveLength(1);
});

test("a damaged print in the cache is made again", async () => {
  const root = scratch({ "content/realms/a.jpg": await phonePhoto(300, 200) });
  const chronicle = chronicleWithPhotos("a.jpg");
  await buildToy(root, { chronicle });
  const made = join(root, ".chronicle/made");
  for (const key of Object.keys(snapshot(made)))
    writeFiles(made, { [key]: readFileSync(join(made, key)).subarray(0, -2) });
  await buildToy(root, { chronicle, out: join(root, "again") });
  expect(snapshot(join(root, "again"))).toEqual(snapshot(join(root, "dist")));
});

test.each([
  ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", "it is damaged"],
  ["not a picture", "Open it in a photo viewer and save it as JPEG"],
  ["", "cannot be read"],
  ['<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>', "20000 × 20000 pixels"],
])("an unusable picture is named, with what to do (%#)", async (bytes, message) => {
  const root = scratch({ "content/realms/a.jpg": bytes });
  const refusal = { message: expect.stringContaining(message), file: join(root, "content/realms/a.jpg") };
  await expect(picturesOf(root, "a.jpg")).rejects.toMatchObject(refusal);
});

test("a photo that was cut short is refused", async () => {
  const root = scratch({ "content/realms/a.jpg": (await phonePhoto()).subarray(0, 5000) });
  await expect(picturesOf(root, "a.jpg")).rejects.toThrow("it is damaged");
});

test("a photo comes only from the campaign's folder", async () => {
  const root = scratch({ "content/realms/campaign.yaml": "", "private/a.jpg": await phonePhoto(90, 90) });
  symlinkSync(join(root, "private"), join(root, "content/realms/reports"));
  await expect(picturesOf(root, "reports/a.jpg")).rejects.toThrow("leads out of realms/");
});
