import * as z from "zod";
import { attempt, Unreadable } from "../../../core/input/problem.ts";
import { action, question } from "../call.ts";
import type { Desk } from "../desk.ts";
import { KEY, RuleLayers, readingOf } from "../founding/house-rules.ts";
import { plain, tried } from "../founding/keyed-files.ts";
import { says } from "../messages/founding.ts";

const proposal = z.object({ rules: plain, isFromStart: z.boolean() });

const layersOf = (desk: Desk): Promise<RuleLayers> =>
  desk.once("rules", async () => new RuleLayers(await desk.session()));

export const rules = {
  read: question(z.object({}), async (_, desk) => {
    const layers = await layersOf(desk);
    return { form: layers.form, standard: layers.standard, rules: layers.rules(), from: layers.from };
  }),

  /** What is wrong with these rules, or else how they read. Nothing is written. */
  judge: question(proposal, async (input, desk) => {
    const files = await (await layersOf(desk)).rewrittenFor(input.rules, input.isFromStart);
    const { session, last, remarks, faults } = await tried(desk, files, ([key]) => key === KEY);
    const turn = last && !last.world.ending ? (attempt([], () => session.inPlay) ?? last) : last;
    return { remarks, faults, reading: turn && remarks.length === 0 ? readingOf(turn) : undefined };
  }),

  save: action(proposal, async (input, desk) => {
    const layers = await layersOf(desk);
    const files = await layers.rewrittenFor(input.rules, input.isFromStart);
    const { own } = await tried(desk, files, ([key]) => key === KEY);
    if (own.length > 0) throw new Unreadable(own);
    const number = input.isFromStart ? undefined : layers.from;
    await desk.change(number === undefined ? says.changedRules() : says.changedRulesFrom({ number }), files);
  }),
};
