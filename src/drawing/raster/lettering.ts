import cinzel from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff?inline";
import cinzelExtended from "@fontsource/cinzel/files/cinzel-latin-ext-700-normal.woff?inline";
import garamond from "@fontsource/eb-garamond/files/eb-garamond-latin-600-normal.woff?inline";
import garamondExtended from "@fontsource/eb-garamond/files/eb-garamond-latin-ext-600-normal.woff?inline";
import rajdhani from "@fontsource/rajdhani/files/rajdhani-latin-600-normal.woff?inline";
import rajdhaniExtended from "@fontsource/rajdhani/files/rajdhani-latin-ext-600-normal.woff?inline";
import type { Font } from "satori";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import { type Label, SCRIPTS } from "../layers/labels.ts";
import { memory } from "../memory.ts";

const fontsOf = (...files: string[]): Font[] =>
  files.map((file, index) => ({ name: `part${index}`, data: Buffer.from(file.slice(file.indexOf(",")), "base64") }));

/** The size at which words are outlined, and the depth of their baseline in a line half as tall again. */
export const EM = 100;

const FACES = {
  cinzel: { fonts: fontsOf(cinzel, cinzelExtended), baseline: 105 },
  garamond: { fonts: fontsOf(garamond, garamondExtended), baseline: 110 },
  rajdhani: { fonts: fontsOf(rajdhani, rajdhaniExtended), baseline: 104 },
};
export type Face = keyof typeof FACES;

export const TYPE: Record<Look, { readonly title: Face; readonly text: Face }> = {
  parchment: { title: "cinzel", text: "garamond" },
  tactical: { title: "rajdhani", text: "rajdhani" },
  night: { title: "cinzel", text: "garamond" },
};

export interface Word {
  readonly text: string;
  /** A path that starts on the baseline, at the origin. */
  readonly markup: string;
  readonly width: number;
}

export const SPACE = 26;

const outlined = memory<string, Promise<Word>>(2000);

/** A word as outlines, since sharp has no fonts of its own. A campaign says the same words often, so each is set once. */
export const wordOf = (text: string, face: Face): Promise<Word> =>
  outlined(`${face} ${text}`, async () => {
    const { default: satori } = await import("satori");
    const { fonts, baseline } = FACES[face];
    const style = { fontSize: EM, lineHeight: 1.5, whiteSpace: "pre" };
    const svg = await satori({ type: "div", key: null, props: { style, children: text } }, { height: 1.5 * EM, fonts });
    const outline = Array.from(svg.matchAll(/ d="([^"]*)"/g), ([, steps]) => steps).join("");
    const width = Number(/width="([\d.]+)"/.exec(svg)?.[1]);
    return { text, width, markup: `<path transform="translate(0 ${-baseline})" d="${outline}"/>` };
  });

/** Reading a font takes longer than setting all the words of a card. */
export const loadFonts = (): Promise<unknown> =>
  Promise.all([TYPE.parchment.title, TYPE.parchment.text].map((face) => wordOf("…", face)));

/** The fonts have Latin letters and common signs; anything else would come out as a box. */
export const printable = (text: string): string =>
  text
    .normalize()
    .replace(/\u202f/g, "\u00a0")
    .replace(/[^\s\u0020-\u024f\u1e00-\u1eff\u2010-\u2026€−]/gu, "");

async function letter({ kind, text, x, y, drop = 0, scale: share = 1 }: Label, face: Face): Promise<string> {
  const { colour, halo } = SCRIPTS[kind];
  const size = SCRIPTS[kind].size * share;
  // Addresses are many and their characters few.
  const parts = kind === "address" ? [...text] : [printable(text)].filter(Boolean);
  const words = await Promise.all(parts.map((part) => wordOf(part, face)));
  const scale = size / EM;
  let left = -words.reduce((sum, { width }) => sum + width, 0) / 2;
  const row = words.map(({ markup, width }) => {
    left += width;
    return `<g transform="translate(${left - width})">${markup}</g>`;
  });
  const slant = kind === "river" ? "skewX(-12)" : "";
  const glow = halo
    ? `<g stroke="var(--map-paper)" stroke-width="${(halo * (kind === "far" ? share : 1)) / scale}" stroke-opacity=".85">${row.join("")}</g>`
    : "";
  return `<g transform="translate(${x} ${y + drop * size})scale(${scale})${slant}" fill="${colour}">${glow}${row.join("")}</g>`;
}

/** A map's labels as outlines. */
export async function lettered(labels: readonly Label[], look: Look): Promise<string> {
  return (await Promise.all(labels.map((label) => letter(label, TYPE[look].text)))).join("");
}
