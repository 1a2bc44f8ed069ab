import { COLOURS } from "../../input/fields/colours.ts";

/** Those that have a name, then lime, sky, wine and peach. */
const HUES = [...Object.values(COLOURS).map(({ code }) => code), "#9bc53d", "#6cc0ee", "#701a45", "#f4a98a"];

/** A colour moved part of the way to black, 0, or to white, 255. */
const shade = (colour: string, pole: number, share: number): string =>
  colour.replace(/\w\w/g, (channel) =>
    Math.round(Number.parseInt(channel, 16) * (1 - share) + pole * share)
      .toString(16)
      .padStart(2, "0"),
  );

/** In the order in which players get them: sixteen hues, then their shades, so that a full table shares none. */
export const PALETTE: readonly string[] = [
  ...HUES,
  ...HUES.map((hue) => shade(hue, 255, 0.35)),
  ...HUES.map((hue) => shade(hue, 0, 0.4)),
  ...HUES.map((hue) => shade(hue, 255, 0.65)),
];
