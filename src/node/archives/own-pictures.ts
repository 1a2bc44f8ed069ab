import type { Board } from "../../core/chronicle/board.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { MapPicture } from "../../core/chronicle/pictures.ts";
import { isKnown } from "../../drawing/geometry/on-picture.ts";
import { armsIn, boardsOf, withBearers } from "../build/pictures/boards.ts";
import { cutFor } from "../build/pictures/cut.ts";
import { checkNotShownWhole, type Illustrated, NO_CACHE } from "../build/pictures/illustrated.ts";
import { measuredOnce, originalOf } from "../build/pictures/photos.ts";
import type { SiteFile } from "../build/site-file.ts";

const FOLDER = "own-pictures";

/** A board on which every hex that was ever shown is known. */
function everShown(chronicle: Chronicle): Board {
  const boards = boardsOf(chronicle);
  const known = new Map(boards.flatMap(({ tiles }) => tiles.filter(isKnown).map((tile) => [tile.at, tile])));
  const last = boards.at(-1) as Board;
  return { ...last, tiles: last.tiles.map((tile) => known.get(tile.at) ?? tile) };
}

async function archivedMap(
  campaign: string,
  chronicle: Chronicle,
  picture: MapPicture,
): Promise<[MapPicture, SiteFile]> {
  const { hash, width, height } = await measuredOnce(campaign, picture.file, NO_CACHE);
  if (picture.centres) await checkNotShownWhole({ chronicle, folder: campaign }, hash, NO_CACHE);
  const [file, size] = [`${FOLDER}/map.jpg`, { width, height }];
  const make = async (): Promise<Uint8Array> => {
    const { pixelsIn, mapForTheArchive } = await import("../build/pictures/map-image.ts");
    return mapForTheArchive(
      await pixelsIn(await originalOf(campaign, picture.file).read()),
      cutFor(everShown(chronicle), picture, size),
    );
  };
  return [
    { ...picture, file, size },
    { address: file, recipe: null, isPicture: true, make },
  ];
}

/** The archive's own copies of the map's picture and the arms, and a chronicle that names those. */
export async function withOwnPictures(campaign: string, chronicle: Chronicle): Promise<Illustrated> {
  const names = new Map(armsIn(chronicle).map((file, index) => [file, `${FOLDER}/arms-${index + 1}.png`]));
  const arms = Array.from(
    names,
    ([file, address]): SiteFile => ({
      address,
      recipe: null,
      isPicture: true,
      make: async () =>
        (await import("../build/pictures/arms-image.ts")).plainArms(await originalOf(campaign, file).read()),
    }),
  );
  const armed = withBearers(chronicle, (bearer) =>
    bearer.arms ? { ...bearer, arms: names.get(bearer.arms) } : bearer,
  );
  if (!chronicle.picture) return { chronicle: armed, files: arms };
  const [picture, file] = await archivedMap(campaign, chronicle, chronicle.picture);
  return { chronicle: { ...armed, picture }, files: [...arms, file] };
}
