import type { Photo, Story } from "../../chronicle/story.ts";
import type { Folder } from "../files/folder.ts";
import { isPicture, partsOf, resolved } from "../files/names.ts";
import { says } from "../messages/story.ts";
import type { Library } from "../notes/library.ts";
import { error, type Position, Unreadable } from "../problem.ts";
import type { Spelling } from "../words/spelling.ts";
import type { StoryHost } from "./host.ts";
import { decoded, type Link } from "./links.ts";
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
  /** Gathers the links that stay within the site. */
  readonly links: Link[];
  readonly library: Pick<Library, "find" | "aliased" | "noteAt">;
  readonly host: StoryHost;
  /** A draft, which only the preview shows, may lead to other drafts. */
  readonly isDraft: boolean;
  /** A note of a subfolder is read as Obsidian reads it: lines stay lines, and a picture may be missing. */
  readonly isLenient: boolean;
  /** The story of a page, to be shown within this one. Absent if this one is itself shown within another. */
  readonly embed: ((file: string) => Story) | undefined;
  playerName(id: string): string;
  hexName(address: string): string;
}

/** A photo beside the file that names it, or else in `reports/`, or else wherever Obsidian would find it. */
export function photoAt(position: Position, name: string, caption: string | undefined, scope: Scope): Photo {
  const { folder, library } = scope;
  const from = folder.fileOf(position.source);
  const path = decoded(name)
    .replaceAll("\\", "/")
    .replace(/^!?\[\[(.*)\]\]$/, "$1");
  const beside = (dir: string): string | undefined => folder.find(resolved(dir, path));
  const file =
    beside(partsOf(from).dir) ??
    (from.split("/").length > 2 ? library.find(path, from) : undefined) ??
    beside("reports") ??
    library.find(path, from);
  if (!file) throw new Unreadable(error(position, says.noPhoto({ name })));
  if (!isPicture(file) || file.includes(":")) throw new Unreadable(error(position, says.notAPhoto({ name })));
  scope.photos.add(file);
  return caption ? { file, caption } : { file };
}
