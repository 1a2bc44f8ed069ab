import { Folder } from "../input/files.ts";
import { readSettings, type Wishes } from "../input/settings.ts";
import { contentOf } from "./locate.ts";

/** What a site's site.yaml says. */
export function wishesOf(root: string): Wishes {
  const folder = new Folder(root);
  return readSettings(contentOf(root), folder.isFolder("public") ? folder.inside("public") : undefined);
}
