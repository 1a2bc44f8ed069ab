import { readFileSync } from "node:fs";
import satori from "satori";
import sharp from "sharp";
import { storyPaths } from "../../stories.ts";

const fonts = [{ name: "Garamond", data: readFileSync("font.woff") }];

export const getStaticPaths = storyPaths;

export async function GET({ props: { story, board } }) {
  const title = { type: "div", props: { style: { flex: 1, padding: 48, fontSize: 52 }, children: story.data.title } };
  const map = { type: "img", props: { width: 520, height: 420, src: `data:image/svg+xml;base64,${btoa(board.map)}` } };
  const style = { display: "flex", alignItems: "center", width: "100%", height: "100%", background: "wheat" };
  const svg = await satori(
    { type: "div", props: { style, children: [title, map] } },
    { width: 1200, height: 630, fonts },
  );
  return new Response(await sharp(Buffer.from(svg)).png().toBuffer());
}
