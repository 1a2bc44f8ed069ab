import { basename, dirname } from "node:path";
import { slugOf } from "../../core/engine/campaign.ts";
import { readSettings, type WrittenSettings } from "../../core/input/files/settings.ts";
import { folderAt, subfolderAt } from "../files/disk.ts";
import { contentOf, rootAround } from "./locate.ts";

/** What a site's site.yaml says. */
export function writtenSettingsOf(root: string): WrittenSettings {
  return readSettings(contentOf(root), folderAt(root).isFolder("public") ? subfolderAt(root, "public") : undefined);
}

/** Where a campaign's front page is published, if site.yaml gives the site's address. */
export function campaignUrl(campaign: string): string | undefined {
  const root = rootAround(dirname(campaign));
  const url = root && writtenSettingsOf(root).url;
  return url && `${url}${encodeURIComponent(slugOf(basename(campaign)))}/`;
}
