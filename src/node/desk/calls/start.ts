import { basename } from "node:path";
import * as z from "zod";
import { LANGUAGES } from "../../../core/language/phrase.ts";
import { startCampaign } from "../../campaigns/starting/starting.ts";
import { action, question } from "../call.ts";
import { gamesIn } from "../founding/games.ts";
import { choices, planFrom, previewOf } from "../founding/plan.ts";
import { says } from "../messages/founding.ts";

export const start = {
  games: question(z.object({ language: z.enum(LANGUAGES) }), ({ language }) => gamesIn(language)),

  preview: question(choices.extend({ isUnveiled: z.boolean().default(false) }), (input) =>
    previewOf(input, input.isUnveiled),
  ),

  /** Gives the name of the new campaign's folder. */
  begin: action(choices, async (input, desk) => {
    const plan = await planFrom(input);
    // Whatever would keep it from being played is found before anything is written.
    await previewOf({ ...input, seed: plan.seed }, false);
    const { folder } = await desk.track(says.started(), () => startCampaign(desk.root, plan, undefined));
    return basename(folder);
  }),
};
