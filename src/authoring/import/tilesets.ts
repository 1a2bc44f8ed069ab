import { existsSync, realpathSync } from "node:fs";
import { dirname, posix, resolve, win32 } from "node:path";
import { isInside, readSource } from "../../input/files.ts";
import { attempt, type Problem, warning } from "../../input/problem.ts";
import { childrenOf, type Element, everyUnder, numberAt, reject, rootOf, textAt } from "./element.ts";
import { type Ground, groundOf } from "./guess.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";

/** Projects keep maps/ and tiles/ side by side. Any program may write .json, so those must lie with the map. */
const isTilesetFile = (path: string, mapFolder: string): boolean =>
  /\.ts[xj]$/i.test(path)
    ? isInside(resolve(mapFolder, "..", ".."), path)
    : /\.json$/i.test(path) && isInside(mapFolder, path);

/** Judged by its name before it is looked for, and again once links are followed. */
function tilesetPath(reference: Element): string | undefined {
  const typed = reference.attributes.get("source")?.replaceAll("\\", "/") ?? "";
  const folder = realpathSync(dirname(reference.source.path));
  const path = resolve(folder, typed);
  if (win32.isAbsolute(typed) || !isTilesetFile(path, folder) || !existsSync(path)) return undefined;
  return isTilesetFile(realpathSync(path), folder) ? path : undefined;
}

/** A property speaks by its value (`terrain: forest`) or, if it is a tick box, by its name. */
function cluesIn(property: Element): string[] {
  const value = textAt(property, "value");
  const members = childrenOf(property, "value").flatMap((member) =>
    Array.from(member.attributes.keys(), (key) => textAt(member, key)),
  );
  return value === "true" ? [textAt(property, "name")] : value === "false" ? [] : [value, ...members];
}

function cluesOf(tile: Element): string[] {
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
  readonly tiles: ReadonlyMap<string, Element>;
}

/** What each of a map's tiles is. A tileset that cannot be read costs only its guesses, and none of it is shown. */
export function groundsOf(map: Element, warnings: Problem[]): (tile: number) => Ground {
  const references = childrenOf(map, "tileset");
  if (references.length > IMPORT_LIMITS.tilesets) reject(map, says.tooManyTilesets({ most: IMPORT_LIMITS.tilesets }));
  let bytesLeft: number = IMPORT_LIMITS.bytes;

  function external(reference: Element): Element | undefined {
    const path = tilesetPath(reference);
    const source = path ? attempt([], () => readSource(path, bytesLeft)) : undefined;
    bytesLeft -= source?.text.length ?? 0;
    const root = source && attempt([], () => rootOf(source));
    if (root && (root.tag === "tileset" || textAt(root, "type") === "tileset")) return root;
    warnings.push(warning(reference, says.noTileset({ file: textAt(reference, "source") })));
    return undefined;
  }

  function tilesetOf(reference: Element): Tileset {
    const root = (reference.attributes.has("source") ? external(reference) : undefined) ?? reference;
    const tiles = new Map(childrenOf(root, "tile").map((tile) => [textAt(tile, "id"), tile]));
    return { first: numberAt(reference, "firstgid", 1), name: textAt(root, "name"), tiles };
  }

  const tilesets = references.map(tilesetOf).sort((a, b) => b.first - a.first);
  const grounds = new Map<number, Ground>();

  function guess(number: number): Ground {
    const tileset = tilesets.find(({ first }) => first <= number);
    const id = number - (tileset?.first ?? 1);
    const tile = tileset?.tiles.get(`${id}`);
    const ground = groundOf(tile ? cluesOf(tile) : []);
    const name = `${tileset?.name ?? ""} #${id}${ground.name && ` (${ground.name})`}`;
    grounds.set(number, { ...ground, name });
    if (grounds.size > IMPORT_LIMITS.tiles) reject(map, says.tooManyTiles({ most: IMPORT_LIMITS.tiles }));
    return { ...ground, name };
  }

  return (number) => grounds.get(number) ?? guess(number);
}
