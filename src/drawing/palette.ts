import type { Look } from "../core/chronicle/vocabulary.ts";

// biome-ignore format: a palette reads best as a block
const DAYLIGHT = {
  paper: "#f3e7c9", stain: "#b98a45", ink: "#33261a", pen: "#5e4a32", grid: "#7a6140", lit: "#fbf3dc", shade: "#a08c6c",
  water: "#b3d0cb", shore: "#3f6c74", leaf: "#a3b274", bough: "#66804f", alarm: "#a82a1c", gold: "#f5b921",
  grass: "#e9e4b6", wood: "#cdd29e", crop: "#ecd695", bog: "#c5d2b2", sand: "#f3d7a2", snow: "#f1f2ea",
  rock: "#dccdb0", waste: "#d9bfa0", fog: "#d8d0bf",
};

export type Ink = keyof typeof DAYLIGHT;
type Palette = Readonly<Record<Ink, string>>;

// biome-ignore format: a palette reads best as a block
const CANDLELIGHT: Palette = {
  paper: "#2b241b", stain: "#080502", ink: "#f1e3c2", pen: "#bfa97f", grid: "#bfa97f", lit: "#594c39", shade: "#211a13",
  water: "#1d353c", shore: "#7fb0b4", leaf: "#44532f", bough: "#242f1b", alarm: "#cf4530", gold: "#ffd35c",
  grass: "#363320", wood: "#2b351f", crop: "#453920", bog: "#27352c", sand: "#4d3a22", snow: "#434644",
  rock: "#3a3229", waste: "#3f2c22", fog: "#1e1b18",
};

// biome-ignore format: a palette reads best as a block
const TACTICAL: Palette = {
  paper: "#081116", stain: "#000305", ink: "#dcf6f7", pen: "#72b0b8", grid: "#5fd4dc", lit: "#18303a", shade: "#0a171d",
  water: "#0a2c47", shore: "#3aa5dd", leaf: "#123b30", bough: "#0b241e", alarm: "#e23d32", gold: "#ffc53d",
  grass: "#0e1d22", wood: "#0c2621", crop: "#1c2618", bog: "#0d252b", sand: "#29251a", snow: "#22323c",
  rock: "#18232d", waste: "#241d1b", fog: "#05090c",
};

// biome-ignore format: a palette reads best as a block
const NIGHT: Palette = {
  paper: "#090a24", stain: "#4b2f96", ink: "#f1ecff", pen: "#b9b5f0", grid: "#7777d0", lit: "#45478c", shade: "#191a48",
  water: "#12306a", shore: "#8fdcf5", leaf: "#6fe0a0", bough: "#1f9466", alarm: "#d63a68", gold: "#ffdc7a",
  grass: "#0b0c2c", wood: "#0f5a3c", crop: "#7d5a26", bog: "#12587a", sand: "#46345a", snow: "#38447a",
  rock: "#5b4f9e", waste: "#3a2348", fog: "#08091e",
};

/** A picture has no reader to ask, and takes these. */
const PALETTES: Record<Look, Palette> = { parchment: DAYLIGHT, tactical: TACTICAL, night: NIGHT };

export const ink = (name: Ink): string => `var(--map-${name})`;

const variables = (palette: Palette): string =>
  Object.entries(palette)
    .map(([name, colour]) => `--map-${name}:${colour}`)
    .join(";");

/** Parchment darkens with the page: by the reader's own switch, or else by the device's. Paper stays light. */
const AT_NIGHT = [
  `@media screen{[data-scheme=dark] .inks-parchment{${variables(CANDLELIGHT)}}}`,
  `@media screen and (prefers-color-scheme:dark){:root:not([data-scheme=light]) .inks-parchment{${variables(CANDLELIGHT)}}}`,
].join("");

/** In the theme's layer, so that any rule in the GM's stylesheet outranks it. */
export const inksOf = (look: Look): string =>
  `@layer theme{.inks-${look}{${variables(PALETTES[look])}}${look === "parchment" ? AT_NIGHT : ""}}`;

/** The rasteriser knows no variables. */
export const inked = (markup: string, look: Look): string =>
  markup.replace(/var\(--map-(\w+)\)/g, (_, name: Ink) => PALETTES[look][name]);
