import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { expect, test } from "vitest";
import { scratch } from "../../../testing/campaigns.ts";
import { drawn, magentaIn, svg } from "../../../testing/pictures.ts";
import { phonePhoto } from "../../../testing/toy-site.ts";
import { armsForTheWeb } from "./arms-image.ts";
import { cutFor } from "./cut.ts";
import { mapForTheWeb, pixelsIn } from "./map-image.ts";

const MAGENTA = '<rect width="60" height="60" fill="#f0f"/>';
const arms = (bytes: Buffer) => armsForTheWeb({ bytes, file: "arms" });

async function published(bytes: Buffer) {
  const pixels = await pixelsIn({ bytes, file: "map" });
  return mapForTheWeb(pixels, cutFor({}, { file: "map" }, { width: pixels.width, height: pixels.height }));
}

test("an SVG is drawn, and follows no link to another file", async () => {
  const file = join(scratch({ "private.png": await drawn(60, 60, MAGENTA) }), "private.png");
  const links = [file, pathToFileURL(file)].map((href) => `<image href="${href}" width="60" height="60"/>`);
  expect((await magentaIn(await arms(svg(60, 60, MAGENTA)))).count).toBeGreaterThan(10_000);
  for (const draw of [arms, published])
    expect((await magentaIn(await draw(svg(60, 60, links.join(""))))).count).toBe(0);
});

test("a wide logo keeps both its ends", async () => {
  expect(
    (await magentaIn(await arms(await drawn(400, 60, `<path d="M0 0h400v60H0z"/>${MAGENTA}`)))).count,
  ).toBeGreaterThan(200);
});

test.each([
  ["grey", (image) => image.toColourspace("b-w").png()],
  ["print", (image) => image.toColourspace("cmyk").jpeg()],
  ["deep", (image) => image.toColourspace("rgb16").png()],
  ["indexed", (image) => image.gif()],
  ["tiny", (image) => image.resize(1, 1).png()],
])("a picture that is %s is published like any other", async (_, saved) => {
  const bytes = await saved(sharp(await drawn(60, 60, '<rect width="60" height="60" fill="#777"/>'))).toBuffer();
  for (const draw of [arms, published]) {
    const middle = await sharp(await draw(bytes))
      .resize(3, 3, { fit: "fill", kernel: "nearest" })
      .removeAlpha()
      .raw()
      .toBuffer();
    for (const channel of middle.subarray(12, 15)) expect(Math.abs(channel - 0x77)).toBeLessThan(16);
  }
});

test("a photo of the map is set upright, made smaller and stripped", async () => {
  const bytes = await published(await phonePhoto());
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 1500, height: 2000 });
  expect(Buffer.from(bytes).includes("SECRETCAM")).toBe(false);
});

test("the grainiest picture is still light enough for a phone", async () => {
  const grain = createHash("shake128", { outputLength: 1400 * 1400 * 3 }).digest();
  const bytes = await sharp(grain, { raw: { width: 1400, height: 1400, channels: 3 } })
    .png()
    .toBuffer();
  expect((await published(bytes)).length).toBeLessThanOrEqual(300_000);
});
