import { groupedBy } from "../../core/basics/collections.ts";
import type { Area } from "../../core/chronicle/board.ts";
import type { AreaKind } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { DISC } from "../geometry/places.ts";
import { border, ORIGIN, plus, pointAround } from "../geometry/plane.ts";
import { type Ink, ink } from "../palette.ts";
import type { DrawnTile, Sheet } from "../sheet.ts";
import { between, fill, moveTo, polygon, polyline, shape, stroke } from "../svg.ts";

/** The strokes that fill one hex, given its corners. An SVG pattern would take ten times as long to rasterise. */
type Texture = (corners: readonly Point[]) => string;

const strewn =
  (mark: string): Texture =>
  (corners) =>
    [ORIGIN, ...corners.map((corner) => plus(ORIGIN, corner, 0.56))].map((spot) => moveTo(spot) + mark).join("");

/** Lines that run the way of the diagonal from one corner, and carry on into the next hex. */
const hatched =
  (corner: number, shares: readonly number[]): Texture =>
  (corners) =>
    [corner, corner + 3]
      .flatMap((from) =>
        shares.map((share) =>
          polyline([
            between(pointAround(corners, from), pointAround(corners, from + 1), share),
            between(pointAround(corners, from + 3), pointAround(corners, from + 2), share),
          ]),
        ),
      )
      .join("");

interface Shading {
  readonly texture: Texture;
  readonly colour: Ink;
  readonly veil?: readonly [colour: Ink, opacity: number];
  readonly dashes: string;
  /** The opacity of its texture. */
  readonly strength?: number;
}

// biome-ignore format: a kind a line
const SHADINGS: Record<Exclude<AreaKind, "territory" | "claimed">, Shading> = {
  contested: { texture: hatched(2, [0.25, 0.75]), colour: "pen", dashes: "0 9", strength: 0.36 },
  shield: { texture: strewn("m-11 0l5-9h12l5 9-5 9h-12z"), colour: "grid", veil: ["shore", 0.13], dashes: "none" },
  mists: { texture: strewn("m-12-3q6-5 12 0t12 0m-24 7q6-5 12 0t12 0"), colour: "pen", veil: ["snow", 0.7], dashes: "2 8" },
  "cut-off": { texture: hatched(1, [0.25, 0.75]), colour: "ink", veil: ["fog", 0.3], dashes: "5 7" },
  dry: { texture: strewn("m-10-4l7 4 5-5 8 3m-13 2l-1 8"), colour: "pen", veil: ["sand", 0.6], dashes: "10 5 1 5" },
  flooded: { texture: strewn("m-12-2q6 9 12 0q6 9 12 0"), colour: "shore", veil: ["water", 0.6], dashes: "none" },
  blocked: { texture: strewn("m-5-5l10 10m0-10l-10 10"), colour: "alarm", dashes: "none" },
  eased: { texture: strewn("m-6 3l6-7 6 7"), colour: "pen", veil: ["leaf", 0.35], dashes: "18 6" },
};

/** All the view but the claimed ground. */
function openGround(sheet: Sheet): string {
  const claimed = sheet.find(sheet.overlay.areas.flatMap(({ kind, hexes }) => (kind === "claimed" ? hexes : [])));
  const { x, y, width, height } = sheet.view;
  const outline = `M${x} ${y}h${width}v${height}h${-width}z${border(sheet.outline(claimed))}`;
  return shape(outline, 'clip-rule="evenodd"');
}

/** A thread of light, as between the stars of a constellation. */
function territory(corners: readonly Point[], tint: string): string {
  const outline = corners.length > 0 ? polygon(corners) : "";
  return shape(outline, `${fill(tint, 0.1)} ${stroke(tint, 22, 0.16)}`) + shape(outline, stroke(tint, 5));
}

function shaded(kind: keyof typeof SHADINGS, hexes: readonly DrawnTile[], sheet: Sheet): string {
  const { texture, colour, veil, dashes, strength = 0.6 } = SHADINGS[kind];
  const outline = border(sheet.outline(hexes), 9);
  // A place may have any outline, so its texture is a patch about its sign.
  const cornersOf = (hex: DrawnTile): Point[] =>
    sheet.placeMap ? DISC.filter((_, index) => index % 4 === 0) : sheet.cornersOf(hex);
  const marks = hexes.map((hex) => sheet.stamp(kind, hex, () => shape(texture(cornersOf(hex)), "")));
  return [
    veil ? shape(outline, fill(ink(veil[0]), veil[1])) : "",
    `<g ${stroke(ink(colour), 1.8, strength)}>${marks.join("")}</g>`,
    shape(outline, `${stroke(ink(colour), 2.8, 0.9)} stroke-dasharray="${dashes}"`),
  ].join("");
}

function drawArea({ kind, hexes, player }: Area, sheet: Sheet): string {
  const centres = sheet.find(hexes);
  if (kind === "territory") return territory(centres, sheet.tint(player));
  const shown = centres.filter((hex) => sheet.shows(hex));
  if (shown.length === 0) return "";
  if (kind !== "claimed") return shaded(kind, shown, sheet);
  // An edge alone, which leaves the land inside to be seen.
  const edge = border(sheet.outline(shown), 5);
  return shape(edge, stroke(ink("paper"), 13)) + shape(edge, stroke(sheet.tint(player), 7));
}

/** Territories and their disputes pass behind claimed ground, which would otherwise be lost under them. */
export function areas(sheet: Sheet): string {
  const layers = groupedBy(sheet.overlay.areas, ({ kind }) => kind === "territory" || kind === "contested");
  const [behind, above] = [true, false].map(
    (key) =>
      layers
        .get(key)
        ?.map((area) => drawArea(area, sheet))
        .join("") ?? "",
  );
  const clip = behind && sheet.define("open", "clipPath", "", () => openGround(sheet));
  return `${clip && `<g clip-path="url(${clip})">${behind}</g>`}${above}`;
}
