import type { Icon } from "../core/chronicle/vocabulary.ts";
import drawings from "./icons.json" with { type: "json" };

/** The side of the square in which icons and emblems are drawn. */
const ICON_SIDE = 512;

/** A drawing of the given width, centred on the origin or lowered from it. */
export const centred = (outline: string, width: number, paint: string, drop = 0): string =>
  `<path transform="translate(${-width / 2} ${drop - width / 2})scale(${+(width / ICON_SIDE).toFixed(4)})" d="${outline}" ${paint}/>`;

export const iconPath = (icon: Icon): string => drawings.icons[icon];

/** As tall as the text around it, and of its colour. */
export const drawIcon = (icon: Icon): string =>
  `<svg class="icon" viewBox="0 0 ${ICON_SIDE} ${ICON_SIDE}" width="1em" height="1em" aria-hidden="true"><path fill="currentColor" d="${iconPath(icon)}"/></svg>`;
