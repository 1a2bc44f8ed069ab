import { buffer } from "node:stream/consumers";
import * as z from "zod";
import { ARCHIVE } from "../../../core/chronicle/site.ts";
import { writeArchive } from "../../archives/archive.ts";
import { backupZipOf } from "../../campaigns/exporting/exporting.ts";
import { restore } from "../../campaigns/exporting/restoring.ts";
import { planSealing, undoArchive } from "../../campaigns/exporting/sealing.ts";
import { CONTENT } from "../../campaigns/locate.ts";
import { slugAt } from "../../campaigns/open.ts";
import { action, question } from "../call.ts";
import { says } from "../messages/publish.ts";
import { draftNames } from "../publishing/outlook.ts";
import { forgetUpload, receivePiece, summaryOf, uploadedBackup } from "../publishing/upload.ts";
import { zipFile } from "../publishing/zip-file.ts";

const upload = z.uuid();

/** Backups and archives. */
export const keeping = {
  backup: action(z.object({}), async (_, desk) => {
    const { zip } = await backupZipOf(desk.campaign);
    return zipFile(await buffer(zip()), (day) => desk.words(says.backupName({ slug: slugAt(desk.campaign), day })));
  }),

  /** A season's photos are too many for one call. */
  receive: question(z.object({ upload, piece: z.file() }), async (input, desk) =>
    receivePiece(desk.site, input.upload, await input.piece.arrayBuffer()),
  ),

  inspect: question(z.object({ upload }), (input, desk) => summaryOf(desk, uploadedBackup(desk.site, input.upload))),

  restore: action(z.object({ upload, replaced: z.array(z.string()) }), async ({ upload, replaced }, desk) => {
    const { root, site, language } = desk;
    const [backup, present] = [uploadedBackup(site, upload), [...site.sources.stamps().keys()]];
    const atRisk = replaced.map((name) => `${CONTENT}/${name}`);
    await desk.track(says.restored(), () => restore(root, backup, { replaced, present, language }), atRisk);
    forgetUpload(site);
  }),

  planArchive: question(z.object({}), async (_, desk) => {
    const { chronicle, isOver, drafts } = await planSealing(desk.campaign, false);
    return { turn: chronicle.turns.length - 1, isOver, drafts: draftNames(drafts) };
  }),

  archive: action(z.object({ withPrivate: z.boolean() }), async ({ withPrivate }, desk) => {
    const { chronicle } = await planSealing(desk.campaign, withPrivate);
    await desk.track(says.archived(), () => writeArchive(desk.campaign, chronicle));
  }),

  /** Gives the folder in which the archive is kept, if it may be the last copy of something. */
  unarchive: action(z.object({}), async (_, desk) => {
    const { sources } = desk.site;
    const archive = `${sources.fileAt(desk.campaign)}/${ARCHIVE}`;
    const kept = await desk.track(says.unarchived(), () => undoArchive(desk.campaign), [archive]);
    return kept && sources.fileAt(kept);
  }),
};
