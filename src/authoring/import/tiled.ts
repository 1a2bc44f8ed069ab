import { oneLine } from "../../core/edit/writing.ts";
import { warning } from "../../core/input/problem.ts";
import type { Cell } from "../../core/map/address.ts";
import type { Point } from "../../core/map/point.ts";
import { childrenOf, type MarkupElement, numberAt, reject, textAt } from "./element.ts";
import { namesARiver } from "./guess.ts";
import { says } from "./messages.ts";
import { cellsAround, checkCell, isShifted, nearest, type Stagger, Survey } from "./survey.ts";
import { TILE_BITS, tilesIn } from "./tiled-cells.ts";
import { type Anchor, type Tilesets, tilesetsOf } from "./tilesets.ts";

/** A layer, and how far it and the groups that it lies in are moved on the page. */
interface Layer {
  readonly element: MarkupElement;
  readonly shift: Point;
}

const isHidden = (element: MarkupElement): boolean => ["0", "false"].includes(textAt(element, "visible"));

const moved = ({ x, y }: Point, element: MarkupElement, prefix = ""): Point => ({
  x: x + numberAt(element, `${prefix}x`, 0),
  y: y + numberAt(element, `${prefix}y`, 0),
});

/** What Tiled hides may be the GM's secrets, and a map is published. */
function layersOf(group: MarkupElement, shift: Point, survey: Survey): Layer[] {
  return group.children
    .filter(({ tag }) => ["layer", "objectgroup", "group"].includes(tag))
    .flatMap((element) => {
      if (isHidden(element)) {
        survey.warnings.push(warning(element, says.hiddenLayer({ name: textAt(element, "name") })));
        return [];
      }
      const layer = { element, shift: moved(shift, element, "offset") };
      return [layer, ...layersOf(element, layer.shift, survey)];
    });
}

const holdsTiles = (layer: MarkupElement): boolean =>
  layer.tag === "layer" && ["", "tilelayer"].includes(textAt(layer, "type"));

/** Between a map's pixels and its cells. */
class Page {
  readonly #stagger: Stagger;
  readonly #size: Point;
  /** From one column, and one row, to the next. */
  readonly #pitch: Point;

  constructor(map: MarkupElement, stagger: Stagger) {
    const [x, y, side] = [numberAt(map, "tilewidth"), numberAt(map, "tileheight"), numberAt(map, "hexsidelength", 0)];
    this.#stagger = stagger;
    this.#size = { x, y };
    this.#pitch = stagger.isFlat ? { x: (x + side) / 2, y } : { x, y: (y + side) / 2 };
  }

  centreOf({ column, row }: Cell): Point {
    const { isFlat } = this.#stagger;
    const shift = isShifted(isFlat ? column : row, this.#stagger) ? 1 : 0.5;
    return {
      x: column * this.#pitch.x + this.#size.x * (isFlat ? 0.5 : shift),
      y: row * this.#pitch.y + this.#size.y * (isFlat ? shift : 0.5),
    };
  }

  cellAt(point: Point, object: MarkupElement): Cell {
    const rough = { column: Math.floor(point.x / this.#pitch.x), row: Math.floor(point.y / this.#pitch.y) };
    return this.#nearest([checkCell(rough, object), ...cellsAround(rough, this.#stagger)], point);
  }

  readonly step = (from: Cell, to: Cell): Cell => this.#nearest(cellsAround(from, this.#stagger), this.centreOf(to));

  #nearest(cells: readonly Cell[], { x, y }: Point): Cell {
    return nearest(cells, (cell) => Math.hypot(this.centreOf(cell).x - x, this.centreOf(cell).y - y));
  }
}

/** The corners of a line or a polygon, from the object's own position: a list in JSON, one text in XML. */
function cornersOf(object: MarkupElement, shape: "polyline" | "polygon"): Point[] {
  return childrenOf(object, shape).flatMap((element) => {
    if (!element.attributes.has("points")) return [moved({ x: 0, y: 0 }, element)];
    const pairs = (element.attributes.get("points") ?? "").trim().split(/\s+/);
    return pairs.map((pair) => pair.split(",").map(Number)).map(([x = 0, y = 0]) => ({ x, y }));
  });
}

/** Any shape but a picture hangs from its position. */
const TOP_LEFT: Anchor = { share: { x: 0, y: 0 }, offset: { x: 0, y: 0 } };

function middleOf(object: MarkupElement, { anchorOf }: Tilesets): Point {
  const corners = cornersOf(object, "polygon");
  const mean = (axis: keyof Point): number => corners.reduce((sum, corner) => sum + corner[axis] / corners.length, 0);
  const { share, offset } = object.attributes.has("gid") ? anchorOf(numberAt(object, "gid") & TILE_BITS) : TOP_LEFT;
  const along = (axis: keyof Point, size: string): number =>
    mean(axis) + offset[axis] + numberAt(object, size, 0) * (0.5 - share[axis]);
  return { x: along("x", "width"), y: along("y", "height") };
}

function readObject(
  object: MarkupElement,
  { element: layer, shift }: Layer,
  page: Page,
  tilesets: Tilesets,
  survey: Survey,
): void {
  const origin = moved(shift, object);
  const angle = (numberAt(object, "rotation", 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const cellAt = ({ x, y }: Point): Cell =>
    page.cellAt({ x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos }, object);
  const [caption] = childrenOf(object, "text");
  const name = (caption && (oneLine(caption.text) || textAt(caption, "text"))) || textAt(object, "name");
  const line = cornersOf(object, "polyline");
  if (line.length === 0) survey.label(cellAt(middleOf(object, tilesets)), name, object);
  else if ([name, textAt(object, "class"), textAt(object, "type"), textAt(layer, "name")].some(namesARiver))
    survey.addRiver(name, line.map(cellAt), object, page.step);
}

export function readTiled(map: MarkupElement): Survey {
  const orientation = textAt(map, "orientation");
  if (orientation !== "hexagonal") reject(map, says.notHexagonal({ orientation }));
  const [axis, index] = [textAt(map, "staggeraxis"), textAt(map, "staggerindex")];
  if (!["x", "y"].includes(axis) || !["odd", "even"].includes(index)) reject(map, says.noStagger());
  const survey = new Survey("Tiled", { isFlat: axis === "x", shifted: index === "odd" ? 1 : 0 });
  const layers = layersOf(map, { x: 0, y: 0 }, survey);
  const tilesets = tilesetsOf(map, survey.warnings);
  for (const { cell, tile, position } of tilesIn(layers.map(({ element }) => element).filter(holdsTiles)))
    survey.lay(cell, tilesets.groundOf(tile), position);
  const page = new Page(map, survey.stagger);
  for (const layer of layers) {
    for (const object of childrenOf(layer.element, "object")) {
      if (!isHidden(object)) readObject(object, layer, page, tilesets, survey);
    }
  }
  return survey;
}
