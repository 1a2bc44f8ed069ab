import type { NamedPicture } from "../../core/input/files/pictures.ts";
import { says } from "../../core/input/messages/pictures.ts";
import { error, type Problem } from "../../core/input/problem.ts";
import { Refusal } from "../../core/language/refusal.ts";

async function problemsOf(folder: string, { file, position, centres }: NamedPicture): Promise<Problem[]> {
  const { checkPhoto } = await import("../build/pictures/photos.ts");
  try {
    const { width, height } = await checkPhoto(folder, file);
    return (centres ?? [])
      .filter(({ centre }) => centre.x > width || centre.y > height)
      .map(({ centre, position }) => error(position, says.outside({ at: centre.at, width, height })));
  } catch (thrown) {
    if (thrown instanceof Refusal) return [error(position, thrown.reason)];
    throw thrown;
  }
}

/** What is wrong with the map's picture and the arms, each at the line that names it. */
export const problemsOfPictures = async (folder: string, pictures: readonly NamedPicture[]): Promise<Problem[]> =>
  (await Promise.all(pictures.map((picture) => problemsOf(folder, picture)))).flat();
