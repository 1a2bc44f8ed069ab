import type { MapPicture } from "../../chronicle/pictures.ts";
import type { NamedPicture } from "../../input/picture-file.ts";
import type { Turn } from "../turn.ts";

/** The map's picture and all the arms, as far as the campaign was played. */
export function picturesNamedBy(last: Turn | undefined): NamedPicture[] {
  const arms = Array.from(last?.world.realms.values() ?? [], (realm) => realm.arms);
  return [last?.campaign.picture, ...arms].filter((named) => named !== undefined);
}

export const mapPictureOf = ({ file, centres }: NamedPicture): MapPicture => ({
  file,
  centres: centres && [centres[0].centre, centres[1].centre],
});
