import { join } from "node:path";
import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { FORGETFUL, type Memory } from "../../../core/chronicle/memory.ts";
import type { Backdrop, Image, MapPicture } from "../../../core/chronicle/pictures.ts";
import { photosOf } from "../../../core/chronicle/references.ts";
import type { Volume } from "../../../core/chronicle/site.ts";
import type { PublishedTurn } from "../../../core/chronicle/turn.ts";
import { says } from "../../../core/input/messages/pictures.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { isKnown } from "../../../drawing/geometry/on-picture.ts";
import type { Cache } from "../memory/cache.ts";
import { digest, hashOf } from "../memory/digest.ts";
import { standIn } from "../memory/stand-in.ts";
import type { SiteFile } from "../site-file.ts";
import { armsIn, type Bearer, boardsIn, teamArmsIn, withBoardsIn, withTeams } from "./boards.ts";
import { cutFor } from "./cut.ts";
import type { Pixels } from "./map-image.ts";
import { measuredOnce, originalOf } from "./photos.ts";
import { fogOf, sightingsOf } from "./sightings.ts";

/** A chronicle whose boards hold their backdrops and whose players their blazons, with the files that those name. */
export interface Illustrated {
  readonly chronicle: Chronicle;
  readonly files: readonly SiteFile[];
}

interface Source extends Pick<Volume, "chronicle" | "folder"> {
  /** Set when one board is all that will be drawn. */
  readonly only?: Board | undefined;
  readonly memory?: Memory;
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

/** The same turn with other boards, which follow from `recipe`. It is not read until they are looked at. */
function redrawn(turn: PublishedTurn, recipe: unknown, change: (board: Board, index: number) => Board): PublishedTurn {
  const { number, open } = turn;
  const outline = { description: `#${digest([turn, recipe])}`, fields: { number, open } };
  return standIn(outline, () => withBoardsIn(turn, change));
}

/** A story's photo is published whole, so under fog it cannot be the map's picture. */
export async function checkNotShownWhole(source: Source, hash: string, cache: Keeper): Promise<void> {
  const { chronicle, folder, memory } = source;
  if (chronicle.turns.at(-1)?.board.tiles.every(isKnown)) return;
  for (const file of photosOf(chronicle, memory)) {
    const photo = await measuredOnce(folder, file, cache);
    if (photo.hash === hash) throw new Refusal(says.shownWhole(), join(folder, file));
  }
}

async function withBackdrops(source: Source, picture: MapPicture, cache: Keeper, publish: Publish): Promise<Chronicle> {
  const { chronicle, folder, only, memory = FORGETFUL } = source;
  const { file, centres } = picture;
  const { hash, width, height } = await measuredOnce(folder, file, cache);
  const size = picture.size ?? { width, height };
  if (centres) await checkNotShownWhole(source, hash, cache);
  const sightings = sightingsOf(chronicle, memory);
  const turnsByFog = new Map(
    chronicle.turns.flatMap((turn) => sightings[turn.number]?.map(({ fog }) => [fog, turn]) ?? []),
  );
  const boards = only ? [only] : [...new Set(turnsByFog.values())].flatMap(boardsIn);
  const backdrops = new Map<string, Omit<Backdrop, "outdated">>();
  let pixels: Pixels | undefined;
  for (const [fog, board] of new Map(boards.map((each) => [fogOf(each), each]))) {
    const cut = cutFor(board, picture, size);
    const image = await publish(["map", hash, cut], async () => {
      const { pixelsIn, mapForTheWeb } = await import("./map-image.ts");
      pixels ??= await pixelsIn(await originalOf(folder, file).read());
      return mapForTheWeb(pixels, cut);
    });
    backdrops.set(fog, { ...image, size, part: cut.part, centres });
  }
  // The files outlive this step, and would hold on to them.
  pixels = undefined;
  const turns = chronicle.turns.map((turn) => {
    const pictures = sightings[turn.number]?.map(({ fog, outdated }) => {
      const backdrop = backdrops.get(fog);
      return backdrop && { ...backdrop, outdated };
    });
    return redrawn(turn, pictures, (board, index) => ({ ...board, picture: pictures?.[index] }));
  });
  return { ...chronicle, turns };
}

async function withBlazons({ chronicle, folder, memory = FORGETFUL }: Source, publish: Publish): Promise<Chronicle> {
  const blazons = new Map<string | undefined, Image>();
  for (const file of armsIn(chronicle, memory)) {
    const { path, stamp, read } = originalOf(folder, file);
    const make = async (): Promise<Uint8Array> => (await import("./arms-image.ts")).armsForTheWeb(await read());
    blazons.set(file, await publish(["arms", path, stamp], make));
  }
  if (blazons.size === 0) return chronicle;
  const armed = <T extends Bearer>(bearer: T): T =>
    bearer.arms ? { ...bearer, blazon: blazons.get(bearer.arms) } : bearer;
  const teamArms = teamArmsIn(chronicle, memory);
  const turns = chronicle.turns.map((turn) => {
    const shown = teamArms[turn.number]?.map((file) => blazons.get(file));
    return shown?.length ? redrawn(turn, shown, (board) => withTeams(board, armed)) : turn;
  });
  return { ...chronicle, turns, players: chronicle.players.map(armed) };
}

/** The one way by which a club's own pictures reach pages, cards and exports. */
export async function illustrated(source: Source, cache: Keeper): Promise<Illustrated> {
  const { chronicle } = source;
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
  const armed = await withBlazons(source, publish);
  const { picture } = chronicle;
  return {
    chronicle: picture ? await withBackdrops({ ...source, chronicle: armed }, picture, cache, publish) : armed,
    files: [...files.values()],
  };
}
