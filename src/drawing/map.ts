import { groupedBy } from "../core/basics/collections.ts";
import type { Language } from "../core/language/phrase.ts";
import { addressLabels } from "./layers/addresses.ts";
import { badgeLabels, hexNames, type Label, written } from "./layers/labels.ts";
import { land, landKey } from "./layers/land.ts";
import { badges, markers } from "./layers/markers.ts";
import { paths } from "./layers/paths.ts";
import { farNames, nearNames, WIDE } from "./layers/places/names.ts";
import { politics } from "./layers/realms.ts";
import type { Token } from "./layers/token.ts";
import { tokensOf } from "./layers/tokens.ts";
import { inksOf } from "./palette.ts";
import { recentlyUsed } from "./recently-used.ts";
import { type MapSubject, Sheet } from "./sheet.ts";
import { escaped, viewBox } from "./svg.ts";

export interface MapOptions extends MapSubject {
  readonly language: Language;
  readonly title: string;
}

const lands = recentlyUsed<string, string>(16);

export const nameLabels = (sheet: Sheet): Label[] => (sheet.placeMap ? nearNames(sheet) : hexNames(sheet));

/** All that changes from turn to turn. The labels come ready made: text for a page, outlines for a picture. */
export function overLand(sheet: Sheet, tokens: readonly Token[], addresses: string, names: string): string {
  // Supply lines run under the armies that they feed; arrows fly over them.
  const lines = groupedBy(sheet.overlay.paths, ({ kind }) => kind === "supply");
  const [under, over] = [paths(sheet, lines.get(true) ?? []), paths(sheet, lines.get(false) ?? [])];
  return sheet.layered(politics(sheet), under, addresses, markers(tokens, sheet), over, badges(tokens), names);
}

/** A map for a page. Its colours are CSS variables, which follow the reader's choice of light or dark. */
export function drawMap(options: MapOptions): string {
  const { look, language, title } = options;
  const sheet = new Sheet(options);
  const tokens = tokensOf(sheet);
  const addresses = written(addressLabels(sheet), look);
  const far = farNames(sheet);
  const names = written([...nameLabels(sheet), ...far, ...badgeLabels(tokens)], look);
  const { width, height } = sheet.view;
  // The stylesheet chooses between the near names and the far ones.
  const breadth = far.length === 0 ? "" : width > 1.75 * WIDE ? " is-wide is-vast" : " is-wide";
  return [
    `<svg class="map inks-${look}${breadth}" viewBox="${viewBox(sheet.view)}" width="${width}" height="${height}" style="display:block;width:100%;height:auto" role="img" lang="${language}" aria-label="${escaped(title)}">`,
    `<style>${inksOf(look)}</style><g id="${sheet.id}">`,
    lands(landKey(sheet), () => land(sheet)),
    overLand(sheet, tokens, addresses, names),
    "</g></svg>",
  ].join("");
}
