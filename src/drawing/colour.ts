export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

export const colourOf = (channels: readonly number[]): string =>
  `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

/** As WCAG defines it: 0 for black, 1 for white. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) =>
    channel <= 10 ? channel / 3294 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The same hue, brightened until it has the given luminance. */
export function lifted(colour: string, least: number): string {
  let result = colour;
  while (luminance(result) < least) {
    result = colourOf(channelsOf(result).map((channel) => Math.min(255, Math.round(channel * 1.06) + 3)));
  }
  return result;
}

export const SABLE = "#1d160f";
export const ARGENT = "#fffaf0";

/** Heralds' rule: light on dark, dark on light. */
export const legibleOn = (colour: string): string => (luminance(colour) > 0.27 ? SABLE : ARGENT);
