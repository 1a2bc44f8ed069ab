import { basename, join } from "node:path";
import * as z from "zod";
import { hasErrors } from "../../../core/input/problem.ts";
import { hashOf } from "../../build/memory/digest.ts";
import { CONTENT, isSealed } from "../../campaigns/locate.ts";
import { archiveAt, campaignAt } from "../../campaigns/open.ts";
import { question } from "../call.ts";
import { overviewOf, problemsAt } from "../overview.ts";
import { role } from "../secrets.ts";
import { breaksRules } from "../week/opening.ts";

/** One that cannot be opened goes by its folder's name. */
async function titleOf(root: string, name: string): Promise<string> {
  const path = join(root, CONTENT, name);
  const opened = isSealed(path) ? archiveAt(path).then(({ chronicle }) => chronicle) : campaignAt(path);
  return opened.then(
    ({ title }) => title,
    () => name,
  );
}

export const shell = {
  site: question(z.object({}), async (_, desk) => {
    const { root, site, language } = desk;
    const campaigns = site.sources.campaigns().map(async (name) => ({
      name,
      title: await site.remembered(`title ${name}`, () => titleOf(root, name)),
      isSealed: isSealed(join(root, CONTENT, name)),
    }));
    return {
      id: hashOf(root),
      folder: root,
      language,
      previewUrl: site.previewUrl,
      campaigns: await Promise.all(campaigns),
    };
  }),

  campaign: question(z.object({}), async (_, desk) => ({
    name: desk.name,
    overview: await overviewOf(desk),
    faults: await desk.faults(await problemsAt(desk)),
    breaksRules: hasErrors(await problemsAt(desk)) && (await breaksRules(desk)),
    role: desk.role,
    seesAll: await desk.seesAll(),
  })),

  chooseRole: question(z.object({ role }), (input, desk) =>
    desk.site.roles.choose(basename(desk.campaign), input.role),
  ),
};
