import type { Look, Terrain } from "../../core/chronicle/vocabulary.ts";
import { type Ink, ink } from "../palette.ts";
import { fill, stroke } from "../svg.ts";

/** Strokes of the pen, each an outline of relative steps with no arc (so that it can be scaled) and its paint. */
type Glyph = readonly (readonly [outline: string, paint: string])[];

/** Where a glyph stands in its hex, and its size. */
type Spot = readonly [x: number, y: number, scale: number];

export interface Motif {
  readonly glyphs: readonly Glyph[];
  /** From the back to the front. */
  readonly rows: readonly (readonly Spot[])[];
  /** The share of spots left bare. */
  readonly bare?: number;
}

const solid = (name: Ink): string => fill(ink(name));
const shadow = (name: Ink): string => `${fill(ink(name), 0.75)} stroke="none"`;
const fine = 'stroke-width="1.1"';
const faint = 'stroke-width="1.3" stroke-opacity=".6"';
const wet = stroke(ink("shore"), 1.4, 0.75);

// biome-ignore format: a glyph a line
const FIGURES = {
  peak: [["m-32 0l13-20 5-3 13-25 9 15 5 2 19 31", solid("lit")], ["m-1-48l9 15 5 2 19 31-24 3-7-14 5-8-8-11z", shadow("shade")], ["m-1-48l-1 18 8 11-5 8 5 10m4-26l3 9m3-3l3 10m3-3l3 8m-39-18l-2 11-5 6", fine]],
  crag: [["m-32 0l12-24 6-12 8 11 11-20 8 18 6 6 13 21", solid("lit")], ["m5-45l8 18 6 6 13 21-20 3-9-16 4-10zm-19 9l8 11 2 16-9-12z", shadow("shade")], ["m5-45l2 22-4 10 7 13m-24-36l1 15 7 11m19-12l2 10m4-4l3 10", fine]],
  hill: [["m-26 0q12-23 25-23t27 23", solid("rock")], ["m3-22q11 3 23 22l-17 1q3-13-6-23", shadow("shade")], ["m7-16l-3 6m8-2l-3 6m8-2l-2 5", fine]],
  oak: [["m0 0v-7", ""], ["m-6-6q-7-3-3-9q-1-8 6-8q5-4 9 1q7 2 4 8q2 8-6 8q-5 2-10 0", solid("leaf")], ["m-4-6q11-1 11-14q5 3 3 6q2 8-6 8z", shadow("bough")]],
  pine: [["m0 0v-5", ""], ["m-9-4l5-9h-3l7-15 7 15h-3l5 9z", solid("leaf")], ["m0-27l6 14h-3l5 8h-8z", shadow("bough")]],
  tuft: [["m0 0l-1-8m-3 8l-4-5m12 5l3-6m3 6h5", faint]],
  reeds: [["m-13 1h26m-20 5h13", wet], ["m0 0v-16m-4 16q0-7-5-12m13 12q0-7 5-10", fine], ["m0-13v-5", 'stroke-width="3.4"']],
  pool: [["m-14 0q2-6 13-5t15 4q-1 6-14 5t-14-4", `${solid("water")} ${wet}`], ["m12-3v-12m3 13l4-9m-10 7l-3-7", fine]],
  field: [["m-21 6l9-20 33 3-8 20z", `${solid("crop")} ${fine}`], ["m-14 4l7-15m-1 16l7-15m0 15l7-15m-1 16l7-15", faint]],
  strips: [["m-20-11l31-4 9 20-32 4z", `${solid("wood")} ${fine}`], ["m-15-6l25-4m-23 9l25-4m-23 9l25-4", faint]],
  dune: [["m0-12q9 8 24 11l-25 4q7-8 1-15", shadow("waste")], ["m-25 1q15-3 25-13q9 8 24 11m-24-11q6 7-1 15", fine], ["m-14 6h1m7 2h1m16-1h1", faint]],
  flake: [["m0-12v14m-6-11l12 7m-12 0l12-7", wet]],
  drift: [["m-17 0q8-7 16-3t17 1m-24 6h14", wet], ["m5-4v-11m-4 8l4-5 4 5", fine]],
  wave: [["m-15 0q5 0 8-6q2 6 8 6q5 0 7-6q2 6 8 6", stroke(ink("shore"), 1.4, 0.55)]],
  vale: [["m-46-12q10-24 24-16t18 26m50-12q-10-22-22-14t-16 24", solid("wood")], ["m-27-22l5 9m2-7l5 11m-19-11l4 7m56-8l-5 9m-2-6l-4 9m19-11l-4 7", fine], ["m2-2q-10 10-1 16t-7 18", `${stroke(ink("shore"), 2)}`]],
  stream: [["m-42 12q12-30 30-14t26-2t28-12", stroke(ink("shore"), 12)], ["m-42 12q12-30 30-14t26-2t28-12", stroke(ink("water"), 9)], ["m-16-18v-10m-4 9l-3-6m47 45v-10m4 10l3-7m-10 7l-3-6", fine]],
  keep: [["m-32 16v-34h5v4h5v-4h5v14h8v-26h5v4h8v-4h5v26h8v-14h5v4h5v-4h5v34z", solid("lit")], ["m24-14h8v30h-8zm-21-12h6v22h-6z", shadow("shade")], ["m-5 16v-8q5-8 10 0v8zm5-46v-12l10 3-10 3", solid("pen")], ["m-17-4v20m34-20v20m-41-22v4m48-4v4m-24-17v5", fine]],
  house: [["m-10 0v-11h20v11z", solid("lit")], ["m-13-11l6-9h14l6 9z", solid("shade")], ["m-3 0v-5m7-1h1", 'stroke-width="2.6"']],
  cracks: [["m-17-2l9 3 6-6 10 4 9-4m-19 0l-1-7m11 11l2 8m-18-6l-3 6", fine]],
  snag: [["m0 0v-13l-6-7m6 11l7-8v-5m-15 23h17", ""], ["m11 1l2-5h5l3 5z", `${solid("shade")} ${fine}`]],
  wall: [["m-15 0v-25l6 3v5l6 2 3 7 6-2 7 10z", solid("lit")], ["m-10-7v-5m27 13h4m-42 0h2", 'stroke-width="2.6"']],
  arch: [["m-13 0v-22l9-3 10 3-2 5q-9-3-11 4v13zm20 0v-11l6 3v8z", solid("lit")], ["m-17 1h35", fine]],
  trench: [["m-44 4l11-10h12l8 10h14l8-10h14l9 10h11", stroke(ink("pen"), 6)], ["m-44 4l11-10h12l8 10h14l8-10h14l9 10h11", stroke(ink("shade"), 3)], ["m-30-22l7 7m0-7l-7 7m18-7l7 7m0-7l-7 7m18-7l7 7m0-7l-7 7m18-7l7 7m0-7l-7 7m-46 41l5-9 5 9zm17 0l5-9 5 9zm17 0l5-9 5 9z", fine]],
  cloud: [["m-24 0q-2-9 8-9q2-11 13-9q8-4 13 5q11-1 10 8q7 1 5 5zm8-9q6 0 6 5m20-9q-6 1-6 6", `${fill(ink("lit"), 0.45)} ${stroke(ink("pen"), 1.2, 0.4)}`]],
  contours: [["m-40 4l8-24 24-14 28 6 20 22-8 26-28 14-30-8z", fine], ["m-26 2l6-15 14-9 18 5 13 13-6 16-17 9-19-6z", `${solid("lit")} ${fine}`], ["m-10 7l10-18 10 18z", solid("pen")]],
  blip: [["m-3 0h6m-3-3v6", faint]],
  scan: [["m-24-8h30m6 0h10m-40 8h10m6 0h26", stroke(ink("pen"), 1.2, 0.3)]],
  star: [["m0-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z", `${fill(ink("ink"), 0.55)} stroke="none"`]],
  spire: [["m-30 0l30-54 30 54z", `${solid("ink")} stroke="none"`], ["m0-54l30 54h-24l-8-20 6-12z", shadow("shade")]],
  knoll: [["m-27 0q10-30 27-30t27 30z", `${solid("gold")} ${stroke(ink("crop"), 2)}`], ["m2-30q15 1 25 30h-17q2-18-8-30", shadow("crop")]],
  fir: [["m-3 0v-8h-15l9-15h-5l14-24 14 24h-5l9 15h-15v8z", `${solid("leaf")} ${stroke(ink("wood"), 2)}`], ["m0-47l14 24h-5l9 15h-18z", shadow("bough")]],
  rushes: [["m-19 0q5 5 10 0t9 0t9 0t10 0m-19-4v-24m-7 24q0-10-7-16m21 16q0-10 7-16", stroke(ink("shore"), 3)], ["m0-22v-8", stroke(ink("shore"), 7)]],
  mote: [["m0 0h1", stroke(ink("ink"), 1.8, 0.45)]],
} satisfies Record<string, Glyph>;

// biome-ignore format: a row a line
const ROWS = {
  single: [[[0, 2, 1]]],
  range: [[[-4, -2, 0.95]], [[27, 20, 0.72]], [[-24, 27, 0.8]], [[8, 44, 0.62]]],
  pair: [[[-9, 16, 1.05]], [[17, 32, 0.7]]],
  copse: [[[2, 0, 0.9]], [[-20, 28, 0.9], [20, 31, 0.9]]],
  trio: [[[2, -14, 1]], [[-22, 14, 0.9]], [[18, 31, 1]]],
  scattered: [[[-14, -22, 1], [24, -10, 0.9]], [[-30, 10, 0.9], [4, 10, 1]], [[-10, 36, 0.9], [24, 30, 1]]],
  quilt: [[[-17, -16, 1], [21, -13, 0.9]], [[-19, 13, 0.9], [17, 19, 1]]],
  thick: [[[-17, -21, 1], [3, -24, 1], [22, -19, 1]], [[-32, -2, 1], [-10, -4, 1.1], [12, -3, 1], [34, 0, 1]], [[-39, 18, 0.9], [-20, 20, 1], [1, 17, 1.1], [23, 21, 1]], [[-12, 41, 1], [11, 42, 1]]],
} satisfies Record<string, Motif["rows"]>;

const { peak, crag, hill, oak, pine, tuft, reeds, pool, field, strips, dune, flake, drift, wave } = FIGURES;

const ATLAS: Record<Terrain, Motif> = {
  plains: { glyphs: [tuft], rows: ROWS.scattered, bare: 0.4 },
  farmland: { glyphs: [field, strips, field], rows: ROWS.quilt },
  forest: { glyphs: [oak, oak, pine], rows: ROWS.thick, bare: 0.08 },
  marsh: { glyphs: [reeds, reeds, pool], rows: ROWS.scattered },
  desert: { glyphs: [dune], rows: ROWS.trio },
  tundra: { glyphs: [flake, drift], rows: ROWS.scattered, bare: 0.1 },
  mountain: { glyphs: [peak, crag], rows: ROWS.range },
  sea: { glyphs: [wave], rows: ROWS.trio, bare: 0.35 },
  hill: { glyphs: [hill], rows: ROWS.trio },
  valley: { glyphs: [FIGURES.vale], rows: ROWS.single },
  river: { glyphs: [FIGURES.stream], rows: ROWS.single },
  fortress: { glyphs: [FIGURES.keep], rows: ROWS.single },
  village: { glyphs: [FIGURES.house, FIGURES.house, FIGURES.house, oak], rows: ROWS.scattered },
  wasteland: { glyphs: [FIGURES.cracks, FIGURES.cracks, FIGURES.snag], rows: ROWS.scattered, bare: 0.15 },
  ruins: { glyphs: [FIGURES.wall, FIGURES.arch], rows: ROWS.trio },
  "defence-line": { glyphs: [FIGURES.trench], rows: ROWS.single },
  fog: { glyphs: [FIGURES.cloud], rows: ROWS.trio, bare: 0.3 },
};

export const MOTIFS: Record<Look, Record<Terrain, Motif>> = {
  parchment: ATLAS,
  tactical: {
    ...ATLAS,
    plains: { glyphs: [FIGURES.blip], rows: ROWS.single },
    forest: { glyphs: [pine], rows: ROWS.scattered },
    mountain: { glyphs: [FIGURES.contours], rows: ROWS.single },
    wasteland: { glyphs: [FIGURES.cracks], rows: ROWS.quilt },
    fog: { glyphs: [FIGURES.scan], rows: ROWS.trio },
  },
  night: {
    ...ATLAS,
    plains: { glyphs: [FIGURES.star, FIGURES.mote, FIGURES.mote], rows: ROWS.scattered, bare: 0.45 },
    // Few and bold, to be told apart on a large board seen on a phone.
    forest: { glyphs: [FIGURES.fir], rows: ROWS.copse },
    marsh: { glyphs: [FIGURES.rushes], rows: ROWS.copse },
    hill: { glyphs: [FIGURES.knoll], rows: ROWS.pair },
    mountain: { glyphs: [FIGURES.spire], rows: ROWS.pair },
  },
};
