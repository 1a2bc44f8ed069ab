import { unzipSync } from "fflate";
import { isLitter } from "../../core/input/files/names.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { isSiteAddress } from "../files/paths.ts";
import { says } from "./messages.ts";

/** Once unpacked, since it is all held in memory. */
export const MOST_BACKUP_BYTES = 1_000_000_000;

/** A backup has one folder around `content/`, unless someone has zipped it anew. */
const SOURCE = /^(?:[^/]+\/)??((?:content|public)\/.*[^/])$/s;

function sourceNamed(name: string): string | undefined {
  const file = SOURCE.exec(name.replaceAll("\\", "/"))?.[1];
  return file && isSiteAddress(file) && !file.split("/").some(isLitter) ? file : undefined;
}

/** The GM's files in a backup, by their paths from the site's folder. */
export function unpackBackup(zip: Uint8Array): Map<string, Uint8Array> {
  let bytes = 0;
  try {
    const files = unzipSync(zip, {
      filter({ name, originalSize, size }) {
        if (!sourceNamed(name)) return false;
        bytes += Math.max(originalSize, size);
        if (bytes > MOST_BACKUP_BYTES) throw new Refusal(says.tooLarge({ megabytes: MOST_BACKUP_BYTES / 1e6 }));
        return true;
      },
    });
    return new Map(Object.entries(files).map(([name, content]) => [sourceNamed(name) ?? name, content]));
  } catch (thrown) {
    throw thrown instanceof Refusal ? thrown : new Refusal(says.notABackup());
  }
}
