import type { Image } from "../core/chronicle/pictures.ts";
import type { Box } from "../core/map/point.ts";
import { escaped } from "./svg.ts";

const OPENING = '<image href="';

export const image = ({ href }: Image, { x, y, width, height }: Box): string =>
  `${OPENING}${escaped(href)}" x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"/>`;

/** A drawing does not know its page. This makes its images' links relative, given the way up to the site's root. */
export const rooted = (markup: string, root: string): string => markup.replaceAll(`${OPENING}/`, OPENING + root);
