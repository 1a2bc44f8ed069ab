import type { MapPicture } from "../../chronicle/pictures.ts";
import type { NamedPicture } from "../../input/files/pictures.ts";
import type { Turn } from "../turn.ts";

/** The map's picture and all the arms, as far as the campaign was played. */
export function picturesNamedBy(last: Turn | undefined): NamedPicture[] {
  if (!last) return [];
  const { folder, picture } = last.campaign;
  const arms = [...last.world.realms.values(), ...(last.system.view.teams?.(last) ?? [])]
    .flatMap((bearer) => bearer.arms ?? [])
    .map(({ file, namedIn, offset }) => ({ file, position: { source: folder.read(namedIn), offset } }));
  // A team may bear its first player's.
  const distinct = new Map(arms.map((named) => [`${named.position.source.path} ${named.position.offset}`, named]));
  return [...(picture ? [picture] : []), ...distinct.values()];
}

export const mapPictureOf = ({ file, centres }: NamedPicture): MapPicture => ({
  file,
  centres: centres && [centres[0].centre, centres[1].centre],
});
