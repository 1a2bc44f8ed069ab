import type { Photo } from "../../chronicle/story.ts";
import { isPicture, partsOf, resolved } from "../file-names.ts";
import type { Folder } from "../folder.ts";
import { says } from "../messages/story.ts";
import { error, type Position, Unreadable } from "../problem.ts";
import type { Spelling } from "../spelling.ts";
import type { StoryParser } from "./parse.ts";

/** What a story may refer to. */
export interface Scope {
  readonly folder: Folder;
  readonly parser: StoryParser;
  /** The address of its page, from the site's root: `/border-princes/turns/3/`. */
  readonly address: string;
  /** The latest turn that it may show. */
  readonly turn: number;
  readonly players: Spelling;
  readonly hexes: Spelling;
  /** Gathers the photos that are named, by their paths from the campaign's folder. */
  readonly photos: Set<string>;
  playerName(id: string): string;
  hexName(address: string): string;
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A path written in a file, as a path from the campaign's folder. */
export function pathFrom({ source }: Position, name: string, { folder }: Scope): string {
  return resolved(partsOf(folder.fileOf(source)).dir, decoded(name).replaceAll("\\", "/"));
}

/** A photo beside the file that names it, or else in `reports/`. */
export function photoAt(position: Position, name: string, caption: string | undefined, scope: Scope): Photo {
  const file = scope.folder.find(pathFrom(position, name, scope)) ?? scope.folder.find(resolved("reports", name));
  if (!file) throw new Unreadable(error(position, says.noPhoto({ name })));
  if (!isPicture(file) || file.includes(":")) throw new Unreadable(error(position, says.notAPhoto({ name })));
  scope.photos.add(file);
  return caption ? { file, caption } : { file };
}
