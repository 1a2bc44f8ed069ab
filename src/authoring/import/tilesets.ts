import { existsSync, realpathSync } from "node:fs";
import { dirname, posix, resolve, win32 } from "node:path";
import { attempt, type Problem, warning } from "../../core/input/problem.ts";
import type { Point } from "../../core/map/point.ts";
import { readSource } from "../../node/files/disk.ts";
import { isInside } from "../../node/files/paths.ts";
import { childrenOf, everyUnder, type MarkupElement, numberAt, reject, rootOf, textAt } from "./element.ts";
import { type Ground, groundOf } from "./guess.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";

/** Projects keep maps/ and tiles/ side by side. Any program may write .json, so those must lie with the map. */
const isTilesetFile = (path: string, mapFolder: string): boolean =>
  /\.ts[xj]$/i.test(path)
    ? isInside(resolve(mapFolder, "..", ".."), path)
    : /\.json$/i.test(path) && isInside(mapFolder, path);

/** Judged by its name before it is looked for. A path with a link anywhere in it is not its own real path. */
function tilesetPath(reference: MarkupElement, mapFolder: string): string | undefined {
  const typed = reference.attributes.get("source")?.replaceAll("\\", "/") ?? "";
  const path = resolve(mapFolder, typed);
  const isAllowed = win32.parse(typed).root === "" && isTilesetFile(path, mapFolder);
  return isAllowed && existsSync(path) && realpathSync(path) === path ? path : undefined;
}

/** A property speaks by its value (`terrain: forest`) or, if it is a tick box, by its name. */
function cluesIn(property: MarkupElement): string[] {
  const value = textAt(property, "value");
  const members = childrenOf(property, "value").flatMap((member) =>
    Array.from(member.attributes.keys(), (key) => textAt(member, key)),
  );
  if (value === "true") return [textAt(property, "name")];
  return value === "false" ? [] : [value, ...members];
}

function cluesOf(tile: MarkupElement): string[] {
  const [image] = childrenOf(tile, "image");
  const picture = (image ? image.attributes.get("source") : tile.attributes.get("image")) ?? "";
  return [
    textAt(tile, "class"),
    textAt(tile, "type"),
    posix.parse(picture.replaceAll("\\", "/")).name,
    ...everyUnder(tile, "property").flatMap(cluesIn),
  ].filter((clue) => /\p{L}/u.test(clue));
}

interface Tileset {
  readonly first: number;
  readonly name: string;
  /** Of a file outside the map's folder, no word is repeated: it gives guesses and nothing else. */
  readonly isOutside: boolean;
  readonly tiles: ReadonlyMap<string, MarkupElement>;
  readonly anchor: Anchor;
}

/** How a tile that is placed as an object lies about its position. */
export interface Anchor {
  /** The point of the picture that is at the position, as shares of its width and height from the top left. */
  readonly share: Point;
  readonly offset: Point;
}

export interface Tilesets {
  groundOf(tile: number): Ground;
  anchorOf(tile: number): Anchor;
}

function anchorIn(tileset: MarkupElement): Anchor {
  const written = textAt(tileset, "objectalignment");
  const alignment = written === "" || written === "unspecified" ? "bottomleft" : written;
  const between = (start: string, end: string): number =>
    0.5 + (Number(alignment.includes(end)) - Number(alignment.includes(start))) / 2;
  const [offset] = childrenOf(tileset, "tileoffset");
  return {
    share: { x: between("left", "right"), y: between("top", "bottom") },
    offset: { x: offset ? numberAt(offset, "x", 0) : 0, y: offset ? numberAt(offset, "y", 0) : 0 },
  };
}

/** What each of a map's tiles is. A tileset that cannot be read costs only its guesses, and none of it is shown. */
export function tilesetsOf(map: MarkupElement, warnings: Problem[]): Tilesets {
  const references = childrenOf(map, "tileset");
  if (references.length > IMPORT_LIMITS.tilesets) reject(map, says.tooManyTilesets({ most: IMPORT_LIMITS.tilesets }));
  const mapFolder = realpathSync(dirname(map.source.path));
  let bytesLeft: number = IMPORT_LIMITS.bytes;

  function external(reference: MarkupElement, path: string | undefined): MarkupElement | undefined {
    const source = path ? attempt([], () => readSource(path, bytesLeft)) : undefined;
    bytesLeft -= source?.text.length ?? 0;
    const root = source && attempt([], () => rootOf(source));
    if (root && (root.tag === "tileset" || textAt(root, "type") === "tileset")) return root;
    warnings.push(warning(reference, says.noTileset({ file: textAt(reference, "source") })));
    return undefined;
  }

  function tilesetOf(reference: MarkupElement): Tileset {
    const typed = textAt(reference, "source");
    const path = typed && tilesetPath(reference, mapFolder);
    const root = (typed ? external(reference, path) : undefined) ?? reference;
    const isOutside = typed !== "" && !(path && isInside(mapFolder, path));
    const name = isOutside ? win32.parse(typed).name : textAt(root, "name");
    const tiles = new Map(childrenOf(root, "tile").map((tile) => [textAt(tile, "id"), tile]));
    return { first: numberAt(reference, "firstgid", 1), name, isOutside, tiles, anchor: anchorIn(root) };
  }

  const tilesets = references.map(tilesetOf).sort((a, b) => b.first - a.first);
  const holderOf = (number: number): Tileset | undefined => tilesets.find(({ first }) => first <= number);
  const grounds = new Map<number, Ground>();

  function guess(number: number): Ground {
    const tileset = holderOf(number);
    const id = number - (tileset?.first ?? 1);
    const tile = tileset?.tiles.get(`${id}`);
    const ground = groundOf(tile ? cluesOf(tile) : []);
    const clue = tileset?.isOutside ? ground.terrain : ground.name;
    const name = `${tileset?.name ?? ""} #${id}${clue ? ` (${clue})` : ""}`;
    grounds.set(number, { ...ground, name });
    if (grounds.size > IMPORT_LIMITS.tiles) reject(map, says.tooManyTiles({ most: IMPORT_LIMITS.tiles }));
    return { ...ground, name };
  }

  return {
    groundOf: (number) => grounds.get(number) ?? guess(number),
    anchorOf: (number) => holderOf(number)?.anchor ?? anchorIn(map),
  };
}
