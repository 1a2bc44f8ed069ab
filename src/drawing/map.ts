import type { Language } from "../language/phrase.ts";
import { areas } from "./layers/areas.ts";
import { labelsOf, written } from "./layers/labels.ts";
import { land, landKey } from "./layers/land.ts";
import { badges, markers, tokensOf } from "./layers/markers.ts";
import { paths } from "./layers/paths.ts";
import { changes, realms, ringed } from "./layers/realms.ts";
import { memory } from "./memory.ts";
import { inksOf } from "./palette.ts";
import { Sheet, type Subject } from "./sheet.ts";
import { escaped, viewBox } from "./svg.ts";

export interface MapOptions extends Subject {
  readonly language: Language;
  readonly title: string;
}

const lands = memory<string, string>(16);

/** What lies between the land and the markers. */
export const politics = (sheet: Sheet): string =>
  realms(sheet) + areas(sheet) + changes(sheet) + ringed(sheet.focus, sheet) + paths(sheet);

/** A map for a page. Its colours are CSS variables, which follow the reader's choice of light or dark. */
export function drawMap(options: MapOptions): string {
  const { look, language, title } = options;
  const sheet = new Sheet(options);
  const tokens = tokensOf(sheet);
  const { width, height } = sheet.view;
  return [
    `<svg class="map inks-${look}" viewBox="${viewBox(sheet.view)}" width="${width}" height="${height}" style="width:100%;height:auto" role="img" lang="${language}" aria-label="${escaped(title)}">`,
    `<style>${inksOf(look)}</style>`,
    lands(landKey(sheet), () => land(sheet)),
    sheet.layered(politics(sheet), markers(tokens, sheet), badges(tokens), written(labelsOf(sheet, tokens), look)),
    "</svg>",
  ].join("");
}
