import type { Problem } from "../../../core/input/problem.ts";
import { Cache } from "../../build/memory/cache.ts";
import { filesOf } from "../../build/plan.ts";
import type { Renderer } from "../../build/renderer.ts";
import type { SiteFile } from "../../build/site-file.ts";
import { readSite } from "./volumes.ts";

/** The site with its drafts, as it would be at this address. */
export async function previewOf(
  root: string,
  url: string,
  renderer: Renderer,
): Promise<{ files: SiteFile[]; warnings: Problem[] }> {
  const { site, warnings } = await readSite(root, true);
  const cache = new Cache(root, renderer.fingerprint);
  return { files: await filesOf({ ...site, settings: { ...site.settings, url } }, renderer, cache), warnings };
}
