import sharp from "sharp";
import type { Chronicle } from "../chronicle/chronicle.ts";
import { drawMap, type MapOptions } from "./map.ts";

export const TIME_LAPSE_EXTENSION = "gif";

export const drawMapPng = (options: Omit<MapOptions, "id">): Promise<Buffer> =>
  sharp(Buffer.from(drawMap({ ...options, id: "picture" })))
    .png()
    .toBuffer();

export async function drawTimeLapse(chronicle: Chronicle): Promise<Buffer> {
  const frames = await Promise.all(chronicle.turns.map(({ board }) => drawMapPng({ ...chronicle, board })));
  return (frames.length > 1 ? sharp(frames, { join: { animated: true } }) : sharp(frames[0])).gif().toBuffer();
}
