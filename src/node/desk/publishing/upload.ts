import { Refusal } from "../../../core/language/refusal.ts";
import { says } from "../../backups/messages.ts";
import { MOST_BACKUP_BYTES } from "../../backups/unpack.ts";
import { type Backup, readBackup } from "../../campaigns/exporting/restoring.ts";
import { CONTENT } from "../../campaigns/locate.ts";
import type { Desk } from "../desk.ts";
import type { OpenSite } from "../site.ts";

/** A campaign of a backup, beside the site's own of that name if it has one. */
export interface BackedUp {
  readonly name: string;
  readonly turns: number;
  readonly turnsHere: number | undefined;
}

/** The backup that is being handed over. The next takes its place. */
const uploads = new WeakMap<OpenSite, { readonly id: string; readonly pieces: readonly Buffer[] }>();

function piecesOf(site: OpenSite, id: string): readonly Buffer[] {
  const upload = uploads.get(site);
  return upload?.id === id ? upload.pieces : [];
}

export function receivePiece(site: OpenSite, id: string, piece: ArrayBuffer): void {
  const pieces = [...piecesOf(site, id), Buffer.from(piece)];
  const bytes = pieces.reduce((sum, { length }) => sum + length, 0);
  uploads.delete(site);
  if (bytes > MOST_BACKUP_BYTES) throw new Refusal(says.tooLarge({ megabytes: MOST_BACKUP_BYTES / 1e6 }));
  uploads.set(site, { id, pieces });
}

export const uploadedBackup = (site: OpenSite, id: string): Backup => readBackup(Buffer.concat(piecesOf(site, id)));

export const forgetUpload = (site: OpenSite): void => void uploads.delete(site);

function turnsAmong(files: Iterable<string>, name: string): number {
  const prefix = `${CONTENT}/${name}/`;
  const own = [...files].filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
  return own.filter((file) => /^turns\/[^/]+\.(?:mdx?|markdown|ya?ml)$/i.test(file)).length;
}

export function summaryOf({ site: { sources } }: Desk, { files, campaigns }: Backup): BackedUp[] {
  const [here, present] = [sources.campaigns(), [...sources.stamps().keys()]];
  return campaigns.map((name) => ({
    name,
    turns: turnsAmong(files.keys(), name),
    turnsHere: here.includes(name) ? turnsAmong(present, name) : undefined,
  }));
}
