import type { Settings } from "../core/chronicle/site.ts";
import { channelsOf, colourOf, luminance } from "../drawing/colour.ts";
import type { Frame } from "./frame.ts";

type Scheme = "light" | "dark";

/** The luminance that each colour may have, so that any ink or accent is legible on any paper, ours included. */
const LIMITS = {
  light: { paper: [0.72, 1], ink: [0, 0.025], accent: [0, 0.09] },
  dark: { paper: [0, 0.018], ink: [0.7, 1], accent: [0.36, 1] },
} as const;

/** The colour, mixed with as little white or black as brings it within limits. */
function within(colour: string, [least, most]: readonly [number, number]): string {
  const pole = luminance(colour) < least ? 255 : 0;
  for (let share = 0; ; share += 1 / 64) {
    const mixed = colourOf(channelsOf(colour).map((channel) => Math.round(channel + (pole - channel) * share)));
    if (luminance(mixed) >= least && luminance(mixed) <= most) return mixed;
  }
}

const schemeOf = (paper: string): Scheme => (luminance(paper) > 0.18 ? "light" : "dark");

/** The scheme that a page opens in. `auto` follows the reader's device. */
export function defaultScheme({ look, settings: { colours } }: Frame): "auto" | "dark" {
  const isDark = colours.paper ? schemeOf(colours.paper) === "dark" : look !== "parchment";
  return isDark ? "dark" : "auto";
}

/** The GM's colours, as the variables that a look sets. The paper serves the one scheme that it suits. */
export function paletteOf(colours: Settings["colours"]): string {
  return (["light", "dark"] as const)
    .flatMap((scheme) =>
      (["paper", "ink", "accent"] as const).flatMap((role) => {
        const colour = colours[role];
        if (!colour || (role === "paper" && schemeOf(colour) !== scheme)) return [];
        return `--${role}-${scheme}:${within(colour, LIMITS[scheme][role])}`;
      }),
    )
    .join(";");
}
