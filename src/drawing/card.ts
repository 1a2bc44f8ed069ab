import sharp from "sharp";
import type { Card } from "../chronicle/theme.ts";
import { drawMap } from "./map.ts";

export const CARD_EXTENSION = "jpg";

export const drawCard = (card: Card): Promise<Buffer> =>
  sharp(Buffer.from(drawMap({ ...card, language: "en", id: "card" })))
    .resize(1200, 630)
    .jpeg()
    .toBuffer();
