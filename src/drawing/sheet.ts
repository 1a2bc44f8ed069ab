import { clamped } from "../core/basics/numbers.ts";
import type { Board, Overlay, Tile } from "../core/chronicle/board.ts";
import type { Player } from "../core/chronicle/chronicle.ts";
import type { Look } from "../core/chronicle/vocabulary.ts";
import type { PlaceMap } from "../core/map/place-map.ts";
import type { Box, Point } from "../core/map/point.ts";
import type { PlaceId } from "../core/map/topology.ts";
import { lifted } from "./colour.ts";
import type { Geometry } from "./geometry/geometry.ts";
import { geometryOf } from "./geometry/of-board.ts";
import { boxAround, PITCH, plus, RADIUS } from "./geometry/plane.ts";
import { teamsOf } from "./holders.ts";
import { ink } from "./palette.ts";

/** A tile, at its anchor. */
export type DrawnTile = Tile & Point;

export interface MapSubject {
  readonly board: Board;
  /** Where the places lie, on a map that has no hexes. */
  readonly placeMap?: PlaceMap | undefined;
  readonly players: readonly Player[];
  readonly look: Look;
  /** Unique in the page. */
  readonly id: string;
  /** The hexes to crop around and ring. */
  readonly focus?: readonly PlaceId[] | undefined;
  readonly overlay?: Overlay | undefined;
}

/** Room round the hexes for the frame and its letters. */
const MARGIN = 46;

const layouts = new WeakMap<Board, Pick<Sheet, "geometry" | "all">>();

/** A board is drawn many times, and laid out once. */
function laidOut(board: Board, placeMap: PlaceMap | undefined): Pick<Sheet, "geometry" | "all"> {
  let found = layouts.get(board);
  if (!found) {
    const geometry = geometryOf(board, board.tiles, placeMap);
    const all = new Map(board.tiles.map((tile) => [tile.at, Object.assign(geometry.anchor(tile.at), tile)]));
    found = { geometry, all };
    layouts.set(board, found);
  }
  return found;
}

/** The part of the map about some places, slid back from its edges. */
function cropped(whole: Box, focus: readonly Point[]): Box {
  const wanted = boxAround(focus, 2.9 * PITCH, 2 * PITCH);
  const width = Math.round(Math.min(Math.max(wanted.width, wanted.height), whole.width));
  const height = Math.round(Math.min(wanted.height, whole.height));
  const slid = (start: number, least: number, most: number): number => Math.round(clamped(start, least, most));
  return {
    x: slid(wanted.x + (wanted.width - width) / 2, whole.x, whole.x + whole.width - width),
    y: slid(wanted.y, whole.y, whole.y + whole.height - height),
    width,
    height,
  };
}

/** With more paper on two sides, so as to have the given ratio of width to height. */
function widened(box: Box, shape: number): Box {
  const width = Math.round(Math.max(box.width, box.height * shape));
  const height = Math.round(Math.max(box.height, box.width / shape));
  return { x: box.x - ((width - box.width) >> 1), y: box.y - ((height - box.height) >> 1), width, height };
}

/** One map being drawn: what is in view, and the drawings that its layers share. */
export class Sheet {
  readonly board: Board;
  readonly placeMap: PlaceMap | undefined;
  readonly geometry: Geometry;
  readonly look: Look;
  readonly id: string;
  readonly players: ReadonlyMap<string | undefined, Player>;
  readonly all: ReadonlyMap<PlaceId, DrawnTile>;
  readonly focus: readonly DrawnTile[];
  readonly view: Box;
  /** Those in view, with a rim beyond it so that no false border shows. */
  readonly hexes: readonly DrawnTile[];
  readonly overlay: Overlay;
  readonly #definitions = new Map<string, string>();
  #unwritten = "";

  constructor({ board, placeMap, players, look, id, focus = [], overlay }: MapSubject, shape?: number) {
    this.board = board;
    this.placeMap = placeMap;
    this.geometry = laidOut(board, placeMap).geometry;
    this.look = look;
    this.id = id.replace(/[^\w-]/gu, (mark) => `_${mark.codePointAt(0)}`);
    this.players = new Map([...players, ...teamsOf(board)].map((player) => [player.id, player]));
    this.all = laidOut(board, placeMap).all;
    this.focus = this.find(focus);
    const hexes = [...this.all.values()];
    const snug = placeMap?.box ?? boxAround(hexes, hexes.length > 0 ? RADIUS + MARGIN : 4 * PITCH);
    const whole = shape ? widened(snug, shape) : snug;
    this.view = this.focus.length > 0 ? cropped(whole, this.focus) : whole;
    this.hexes = hexes.filter((hex) => this.shows(hex));
    this.overlay = {
      markers: [...board.markers, ...(overlay?.markers ?? [])],
      paths: [...board.paths, ...(overlay?.paths ?? [])],
      areas: [...board.areas, ...(overlay?.areas ?? [])],
    };
  }

  find(ids: readonly PlaceId[]): DrawnTile[] {
    return ids.flatMap((id) => this.all.get(id) ?? []);
  }

  outline(places: readonly DrawnTile[]): Point[][] {
    return this.geometry.outline(places.map(({ at }) => at));
  }

  /** From its anchor. */
  cornersOf(place: DrawnTile): Point[] {
    return (this.outline([place])[0] ?? []).map((corner) => plus(corner, place, -1));
  }

  shows({ x, y }: Point): boolean {
    const { view } = this;
    const rim = RADIUS + 20;
    return x > view.x - rim && x < view.x + view.width + rim && y > view.y - rim && y < view.y + view.height + rim;
  }

  /** A player's colour as a wash or a line: never so dark that it is lost on a dark ground. */
  tint(id: string | undefined): string {
    const player = this.players.get(id);
    return player ? lifted(player.colour, this.look === "parchment" ? 0.1 : 0.24) : ink("ink");
  }

  /** Writes something once however often it is used, and gives its address. */
  define(name: string, element: string, attributes: string, draw: () => string): string {
    let id = this.#definitions.get(name);
    if (!id) {
      id = `${this.id}-${name}`;
      this.#definitions.set(name, id);
      const content = draw();
      this.#unwritten += `<${element} id="${id}"${attributes && ` ${attributes}`}>${content}</${element}>`;
    }
    return `#${id}`;
  }

  stamp(name: string, { x, y }: Point, draw: () => string): string {
    return `<use href="${this.define(name, "g", "", draw)}" x="${Math.round(x)}" y="${Math.round(y)}"/>`;
  }

  /** Some layers, with what was defined for them. */
  layered(...layers: string[]): string {
    const definitions = this.#unwritten;
    this.#unwritten = "";
    return `<defs>${definitions}</defs><g fill="none" stroke-linecap="round" stroke-linejoin="round">${layers.join("")}</g>`;
  }
}
