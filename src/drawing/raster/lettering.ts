import cinzel from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff?inline";
import cinzelExtended from "@fontsource/cinzel/files/cinzel-latin-ext-700-normal.woff?inline";
import garamond from "@fontsource/eb-garamond/files/eb-garamond-latin-600-normal.woff?inline";
import garamondExtended from "@fontsource/eb-garamond/files/eb-garamond-latin-ext-600-normal.woff?inline";
import rajdhani from "@fontsource/rajdhani/files/rajdhani-latin-600-normal.woff?inline";
import rajdhaniExtended from "@fontsource/rajdhani/files/rajdhani-latin-ext-600-normal.woff?inline";
import { type Font, type Glyph, parse } from "opentype.js";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import { type Label, SCRIPTS } from "../layers/labels.ts";
import { recentlyUsed } from "../recently-used.ts";

/** The size at which words are outlined. */
export const EM = 100;

const FACES = {
  cinzel: [cinzel, cinzelExtended],
  garamond: [garamond, garamondExtended],
  rajdhani: [rajdhani, rajdhaniExtended],
} as const;
export type Face = keyof typeof FACES;

export const TYPE: Record<Look, { readonly title: Face; readonly text: Face }> = {
  parchment: { title: "cinzel", text: "garamond" },
  tactical: { title: "rajdhani", text: "rajdhani" },
  night: { title: "cinzel", text: "garamond" },
};

export interface Word {
  readonly text: string;
  /** Paths that start on the baseline, at the origin. */
  readonly markup: string;
  readonly width: number;
}

export const SPACE = 26;

interface Letter {
  readonly font: Font;
  readonly glyph: Glyph;
  readonly outline: string;
}

const fonts = recentlyUsed<string, Font>(6);
const letters = recentlyUsed<string, Letter>(1000);

const fontIn = (file: string): Font =>
  fonts(file, () =>
    parse(Uint8Array.from(Buffer.from(file.slice(file.indexOf(",")), "base64")).buffer, { lowMemory: true }),
  );

/** Most campaigns never need the font of the rarer letters. */
const letterOf = (character: string, face: Face): Letter =>
  letters(`${face} ${character}`, () => {
    const [common, rare] = FACES[face];
    const font = fontIn(fontIn(common).charToGlyphIndex(character) > 0 ? common : rare);
    const glyph = font.charToGlyph(character);
    return { font, glyph, outline: glyph.getPath(0, 0, EM).toPathData(2) };
  });

/** A word as outlines, since sharp has no fonts of its own. */
export function wordOf(text: string, face: Face): Word {
  let width = 0;
  const paths = Array.from(text.replace(/\s/g, " "), (character) => letterOf(character, face)).map(
    ({ font, glyph, outline }, index, all) => {
      const path = `<path transform="translate(${width.toFixed(2)})" d="${outline}"/>`;
      const next = all[index + 1];
      const kerning = next?.font === font ? font.getKerningValue(glyph, next.glyph) : 0;
      width += (((glyph.advanceWidth ?? 0) + kerning) * EM) / font.unitsPerEm;
      return path;
    },
  );
  return { text, width, markup: paths.join("") };
}

/** Reading a font takes longer than setting all the words of a card. */
export function loadFonts(): void {
  for (const face of Object.values(TYPE.parchment)) letterOf("…", face);
}

/** The fonts have Latin letters and common signs; anything else would come out as a box. */
export const printable = (text: string): string =>
  text
    .normalize()
    .replace(/\u202f/g, "\u00a0")
    .replace(/[^\s\u0020-\u024f\u1e00-\u1eff\u2010-\u2026€−]/gu, "");

function labelled({ kind, text, x, y, drop = 0, scale: share = 1 }: Label, face: Face): string {
  const { colour, halo } = SCRIPTS[kind];
  const size = SCRIPTS[kind].size * share;
  const { markup, width } = wordOf(printable(text), face);
  const scale = size / EM;
  const row = `<g transform="translate(${-width / 2})">${markup}</g>`;
  const slant = kind === "river" ? "skewX(-12)" : "";
  const glow = halo
    ? `<g stroke="var(--map-paper)" stroke-width="${(halo * (kind === "far" ? share : 1)) / scale}" stroke-opacity=".85">${row}</g>`
    : "";
  return `<g transform="translate(${x} ${y + drop * size})scale(${scale})${slant}" fill="${colour}">${glow}${row}</g>`;
}

/** A map's labels as outlines. */
export const lettered = (labels: readonly Label[], look: Look): string =>
  labels.map((label) => labelled(label, TYPE[look].text)).join("");
