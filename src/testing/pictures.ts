import sharp from "sharp";
import { centreOf } from "../core/map/layout.ts";

/** A scan that is a little askew: its hexes are 160 pixels wide, and turned by four degrees. */
const [RADIUS, TURN] = [80, (4 * Math.PI) / 180];

function pixelOf(at: string, across = 0, down = 0): number[] {
  const centre = centreOf(at, "flat-even");
  const [x, y] = [(centre.x + across) * RADIUS, (centre.y + down) * RADIUS];
  return [150 + x * Math.cos(TURN) - y * Math.sin(TURN), 110 + x * Math.sin(TURN) + y * Math.cos(TURN)];
}

/** The lines of map.yaml that lay `scan` under a grid that holds A1 and `far`. */
export const pictureLines = (far: string, file = "scan.png"): string =>
  `picture:\n  file: ${file}\n  centres:\n${["A1", far].map((at) => `    ${at}: [${pixelOf(at).map(Math.round).join(", ")}]\n`).join("")}`;

/** A green map, on which some hexes are painted to their very edges. */
export function scan(painted: Record<string, string> = {}): Promise<Buffer> {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
  const hexes = Object.entries(painted).map(
    ([at, colour]) =>
      `<polygon points="${corners.map((angle) => pixelOf(at, Math.cos(angle), Math.sin(angle))).join(" ")}" fill="${colour}"/>`,
  );
  return drawn(1200, 1150, `<rect width="1200" height="1150" fill="#4a4"/>${hexes.join("")}`);
}

export const svg = (width: number, height: number, markup: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`);

export const drawn = (width: number, height: number, markup: string): Promise<Buffer> =>
  sharp(svg(width, height, markup))
    .png()
    .toBuffer();

/** Where a picture is magenta, which none of our own drawings is. Of an animation, the last frame. */
export async function magentaIn(picture: string | Uint8Array): Promise<{ count: number; x: number; y: number }> {
  const { pages = 1 } = await sharp(picture).metadata();
  const { data, info } = await sharp(picture, { page: pages - 1 })
    .flatten()
    .raw()
    .toBuffer({ resolveWithObject: true });
  let [count, x, y] = [0, 0, 0];
  for (let pixel = 0; pixel < info.width * info.height; pixel++) {
    const [red, green, blue] = [data[3 * pixel], data[3 * pixel + 1], data[3 * pixel + 2]];
    if (red < 170 || blue < 150 || green > 100) continue;
    [count, x, y] = [count + 1, x + (pixel % info.width), y + Math.floor(pixel / info.width)];
  }
  return { count, x: x / count, y: y / count };
}
