import * as z from "zod";
import { action, question } from "../call.ts";
import { says } from "../messages/publish.ts";
import { overviewOf } from "../overview.ts";
import { linksAt, makeLinks } from "../publishing/links.ts";

export const links = {
  all: question(z.object({}), (_, desk) => linksAt(desk)),

  make: action(z.object({}), (_, desk) => makeLinks(desk, says.madeLinks(), [])),

  replace: action(z.object({ player: z.string().max(200) }), async ({ player }, desk) => {
    const name = (await overviewOf(desk))?.players.find(({ id }) => id === player)?.name ?? player;
    await makeLinks(desk, says.replacedLink({ name }), [player]);
  }),

  replaceAll: action(z.object({}), (_, desk) => makeLinks(desk, says.replacedLinks(), "all")),
};
