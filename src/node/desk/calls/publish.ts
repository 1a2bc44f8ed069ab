import * as z from "zod";
import { tryGit } from "../../git/git.ts";
import { action, question } from "../call.ts";
import { announcementAt } from "../publishing/announcement.ts";
import { makeWantedLinks } from "../publishing/links.ts";
import { outletOf, outlookOf } from "../publishing/outlook.ts";
import { pack, send, stopSending } from "../publishing/sending.ts";
import { zipFile } from "../publishing/zip-file.ts";

const line = z.string().trim().min(1).max(2000).optional();

/** A publication is no step of the history: undoing its record would not take it off the host. */
export const publish = {
  outlet: question(z.object({}), (_, { root }) => outletOf(root)),

  outlook: question(z.object({}), (_, desk) => outlookOf(desk)),

  hasGit: question(z.object({}), (_, { root }) =>
    tryGit(root, ["--version"]).then(
      ({ succeeded }) => succeeded,
      () => false,
    ),
  ),

  send: action(
    z.object({ remote: line, branch: line, token: line, mayErase: z.boolean().optional() }),
    async (sending, desk) => {
      await makeWantedLinks(desk);
      return send(desk, sending);
    },
  ),

  stop: question(z.object({}), (_, desk) => stopSending(desk)),

  zip: action(z.object({}), async (_, desk) => {
    await makeWantedLinks(desk);
    return zipFile(await pack(desk), (day) => `site-${day}.zip`);
  }),

  announcement: question(z.object({}), (_, desk) => announcementAt(desk)),
};
