import { join } from "node:path";
import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import type { Backdrop, Image, MapPicture } from "../../../core/chronicle/pictures.ts";
import type { Volume } from "../../../core/chronicle/site.ts";
import type { Terrain } from "../../../core/chronicle/vocabulary.ts";
import { says } from "../../../core/input/messages/pictures.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { isKnown } from "../../../drawing/geometry/on-picture.ts";
import type { Cache } from "../cache.ts";
import { hashOf } from "../digest.ts";
import { measuredOnce, originalOf } from "../photos.ts";
import { photosOf } from "../references.ts";
import type { SiteFile } from "../site-file.ts";
import { armsIn, boardsOf, withBearers, withBoards } from "./boards.ts";
import { cutFor } from "./cut.ts";
import type { Pixels } from "./map-image.ts";

/** A chronicle whose boards hold their backdrops and whose players their blazons, with the files that those name. */
export interface Illustrated {
  readonly chronicle: Chronicle;
  readonly files: readonly SiteFile[];
}

interface Source extends Pick<Volume, "chronicle" | "folder"> {
  /** Set when one board is all that will be drawn. */
  readonly only?: Board | undefined;
}

type Keeper = Pick<Cache, "keeping">;
type Publish = (recipe: unknown, make: () => Promise<Uint8Array>) => Promise<Image>;

/** For a command that draws one picture, and perhaps in no site. */
export const NO_CACHE: Keeper = {
  keeping(_, make) {
    let made: Promise<Uint8Array> | undefined;
    return () => (made ??= make());
  },
};

/** Equal for boards that show the same part of the picture. */
const fogOf = ({ tiles }: Board): string => tiles.map((tile) => Number(isKnown(tile))).join("");

/** A story's photo is published whole, so under fog it cannot be the map's picture. */
export async function checkNotShownWhole({ chronicle, folder }: Source, hash: string, cache: Keeper): Promise<void> {
  if (chronicle.turns.at(-1)?.board.tiles.every(isKnown)) return;
  for (const file of photosOf(chronicle)) {
    const photo = await measuredOnce(folder, file, cache);
    if (photo.hash === hash) throw new Refusal(says.shownWhole(), join(folder, file));
  }
}

/** The picture is taken to show each hex as it was first seen. */
function outdatedIn(chronicle: Chronicle): (board: Board) => string[] {
  const drawn = new Map<string, Terrain>();
  for (const { tiles } of boardsOf(chronicle)) {
    for (const tile of tiles) if (isKnown(tile) && !drawn.has(tile.at)) drawn.set(tile.at, tile.terrain);
  }
  return ({ tiles }) =>
    tiles.filter((tile) => isKnown(tile) && tile.terrain !== drawn.get(tile.at)).map(({ at }) => at);
}

async function withBackdrops(source: Source, picture: MapPicture, cache: Keeper, publish: Publish): Promise<Chronicle> {
  const { chronicle, folder, only } = source;
  const { file, centres } = picture;
  const { hash, width, height } = await measuredOnce(folder, file, cache);
  const size = picture.size ?? { width, height };
  if (centres) await checkNotShownWhole(source, hash, cache);
  const boards = new Map((only ? [only] : boardsOf(chronicle)).map((board) => [fogOf(board), board]));
  const backdrops = new Map<string, Omit<Backdrop, "outdated">>();
  let pixels: Pixels | undefined;
  for (const [fog, board] of boards) {
    const cut = cutFor(board, picture, size);
    const image = await publish(["map", hash, cut], async () => {
      const { decoded, mapForTheWeb } = await import("./map-image.ts");
      pixels ??= await decoded(await originalOf(folder, file).read());
      return mapForTheWeb(pixels, cut);
    });
    backdrops.set(fog, { ...image, size, part: cut.part, centres });
  }
  // The files outlive this step, and would hold on to them.
  pixels = undefined;
  const outdatedOn = outdatedIn(chronicle);
  return withBoards(chronicle, (board) => {
    const backdrop = backdrops.get(fogOf(board));
    return { ...board, picture: backdrop && { ...backdrop, outdated: outdatedOn(board) } };
  });
}

async function withBlazons({ chronicle, folder }: Source, publish: Publish): Promise<Chronicle> {
  const blazons = new Map<string | undefined, Image>();
  for (const file of armsIn(chronicle)) {
    const { path, stamp, read } = originalOf(folder, file);
    const make = async (): Promise<Uint8Array> => (await import("./arms-image.ts")).armsForTheWeb(await read());
    blazons.set(file, await publish(["arms", path, stamp], make));
  }
  if (blazons.size === 0) return chronicle;
  return withBearers(chronicle, (bearer) => (bearer.arms ? { ...bearer, blazon: blazons.get(bearer.arms) } : bearer));
}

/** The one way by which a club's own pictures reach pages, cards and exports. */
export async function illustrated({ chronicle, folder, only }: Source, cache: Keeper): Promise<Illustrated> {
  const files = new Map<string, SiteFile>();
  // Named by what is published, since a hash of the original would change with what lies under the fog.
  const publish: Publish = async (recipe, draw) => {
    const make = cache.keeping(recipe, draw);
    const note = await cache.keeping(["name", recipe], async () => Buffer.from(hashOf(await make())))();
    const id = new TextDecoder().decode(note).slice(0, 16);
    const address = `${chronicle.slug}/pictures/${id}.webp`;
    files.set(address, { address, recipe: id, isPicture: true, make });
    return { id, href: `/${address}` };
  };
  const armed = await withBlazons({ chronicle, folder }, publish);
  const { picture } = chronicle;
  return {
    chronicle: picture ? await withBackdrops({ chronicle: armed, folder, only }, picture, cache, publish) : armed,
    files: [...files.values()],
  };
}
