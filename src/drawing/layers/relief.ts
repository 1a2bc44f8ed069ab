import { groupedBy } from "../../core/basics/collections.ts";
import type { Terrain } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { border, inset, jittered, noise, pointAround } from "../geometry/plane.ts";
import { type Ink, ink } from "../palette.ts";
import { recentlyUsed } from "../recently-used.ts";
import type { DrawnTile, Sheet } from "../sheet.ts";
import { between, closedCurve, fill, moveTo, shape, stroke } from "../svg.ts";
import { MOTIFS, type Motif } from "./motifs.ts";

// biome-ignore format: a table of words reads best as prose
export const GROUNDS: Record<Terrain, Ink | undefined> = {
  plains: undefined, farmland: "crop", forest: "wood", marsh: "bog", desert: "sand", tundra: "snow", mountain: "rock",
  sea: undefined, hill: "crop", valley: "wood", river: "bog", fortress: "rock", village: "crop", wasteland: "waste",
  ruins: "rock", "defence-line": "sand", fog: "fog",
};

/** How many ways each terrain is drawn: enough that no repeat is noticed. */
const VARIANTS = 5;

const brushed = (ring: readonly Point[]): string =>
  closedCurve(
    inset(ring, 2).flatMap((corner, index, all) => [
      jittered(corner, 3),
      jittered(between(corner, pointAround(all, index + 1)), 5),
    ]),
  );

/** The colour of the land: laid with a loose brush in an atlas, hex by hex elsewhere. */
export function ground(sheet: Sheet, hexes = sheet.hexes): string {
  const { look } = sheet;
  const washes = Array.from(
    groupedBy(hexes, ({ terrain }) => GROUNDS[terrain]),
    ([name, group]) => {
      const rings = sheet.outline(group);
      return look !== "parchment"
        ? shape(border(rings), fill(ink(name)))
        : shape(rings.map(brushed).join(""), `${fill(ink(name))} ${stroke(ink(name), 10, 0.45)}`);
    },
  );
  return shape(border(sheet.outline(hexes)), fill(ink("grass"), 0.8)) + washes.join("");
}

const scaled = (outline: string, scale: number): string =>
  outline
    .replace(/-?\d+/g, (step) => ` ${Math.round(Number(step) * scale)}`)
    .replace(/([a-z]) +| +(-)|( ) +/g, "$1$2$3");

/** The like glyphs of a row share their paths, which keeps a forest to a few elements. */
function drawMotif({ glyphs, rows, bare = 0 }: Motif, variant: number): string {
  const drawRow = (row: Motif["rows"][number]): string => {
    const spots = row
      .map(([x, y, scale]) => ({ x: variant % 2 ? -x : x, y, scale }))
      .filter((spot) => noise(spot, variant) >= bare);
    const kinds = groupedBy(spots, (spot) => glyphs[Math.floor(noise(spot, variant + 10) * glyphs.length)]);
    return Array.from(kinds, ([glyph, group]) =>
      glyph.map(([outline, paint]) => {
        const copies = group.map(
          (spot) =>
            moveTo(jittered(spot, 4, variant + 20)) +
            scaled(outline, spot.scale * (0.9 + noise(spot, variant + 30) / 4)),
        );
        return shape(copies.join(""), paint);
      }),
    )
      .flat()
      .join("");
  };
  return rows.map(drawRow).join("");
}

const drawn = recentlyUsed<string, string>(300);

/** Peaks, trees, reeds and waves, from the back of the map to the front. */
export function relief(sheet: Sheet, hexes: readonly DrawnTile[]): string {
  const stamps = hexes
    .toSorted((a, b) => a.y - b.y)
    .map((hex) => {
      const variant = Math.floor(noise(hex) * VARIANTS);
      const name = `${hex.terrain}${variant}`;
      return sheet.stamp(name, hex, () =>
        drawn(sheet.look + name, () => drawMotif(MOTIFS[sheet.look][hex.terrain], variant)),
      );
    });
  return `<g ${stroke(ink("pen"), 1.6)}>${stamps.join("")}</g>`;
}
