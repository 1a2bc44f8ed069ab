import * as z from "zod";
import { slugOf } from "../../../core/engine/campaign.ts";
import { hasSecrets, packSituation, situationOf } from "../../../core/engine/situation/situation.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { Received } from "../../../core/session/receive.ts";
import { chatIn } from "../../../core/session/slips/chat-file.ts";
import { contentsOf } from "../../../core/slip/contents.ts";
import { isEmptyPlan } from "../../../core/slip/slip.ts";
import { receiveIn } from "../../campaigns/players/receiving.ts";
import { action, question } from "../call.ts";
import type { Desk } from "../desk.ts";
import { DEEDS, says } from "../messages/week.ts";
import { Secret } from "../secrets.ts";
import { onlookerOn } from "../week/onlooker.ts";
import { openTurn } from "../week/opening.ts";
import { redoEdits, rewound } from "../week/redo.ts";
import { save } from "../week/saving.ts";
import { readingOf } from "../week/slips.ts";
import { changed, inTurn, path, textOf } from "./week.ts";

const ids = z.array(z.string()).optional();
const delivery = z.object({ chat: z.string(), accept: ids, decline: ids });

/** As a slip packs them, which is also what checks their limits. */
const contents = z.unknown().transform((lists, context) => {
  try {
    return contentsOf(lists);
  } catch {
    context.addIssue("Not a player's orders");
    return z.NEVER;
  }
});

async function received(desk: Desk, given: z.output<typeof delivery>): Promise<Received> {
  const { text } = await openTurn(desk);
  if (text.faults.length > 0 || text.latest.world.ending) throw new Refusal(says.notInPlay());
  return receiveIn(await desk.session(), given);
}

export const orders = {
  chat: question(z.object({ file: z.file() }), async ({ file }) => chatIn(new Uint8Array(await file.arrayBuffer()))),

  read: question(delivery, async (input, desk) => readingOf(desk, await received(desk, input))),

  receive: action(delivery, async (input, desk) => {
    const taken = await received(desk, input);
    await desk.change(DEEDS.received({ number: taken.turn.number }), taken.changes);
    return readingOf(desk, taken);
  }),

  /** What a player's composer runs on: the turn in play or, with a path, any turn as it stood before that order. */
  situation: question(inTurn.extend({ player: z.string(), path: path.optional() }), async (input, desk) => {
    const text = await textOf(desk, input.turn);
    if (hasSecrets(text.latest.system)) await desk.mustSee([input.player]);
    if (input.path && !(await onlookerOn(desk, text)).reads(input.path)) throw new Secret();
    const { turn } = input.path ? rewound(text, input.path) : text;
    if (!turn?.pause) throw new Refusal(says.notInPlay());
    return packSituation(situationOf(turn, input.player));
  }),

  dictate: action(inTurn.extend({ player: z.string(), contents }), async ({ turn, player, contents }, desk) => {
    const { books, latest } = await textOf(desk, turn);
    if (!books || !latest.world.players.includes(player)) throw new Refusal(says.notInPlay());
    // A slip from a phone whose clock runs fast must not outrank it.
    const now = Math.max(Date.now(), ...books.ledger.slips.map(({ moment }) => moment + 1));
    const heading = { campaign: slugOf(latest.campaign.folder.name), turn, player, moment: now };
    // What the GM leaves blank stays as the player sent it.
    const dictated = { ...heading, ...contents, plans: contents.plans.filter((plan) => !isEmptyPlan(plan)) };
    const taken = await (await desk.session()).receive({ chat: "", now, dictated });
    await desk.change(DEEDS.dictated({ player: latest.world.realms.get(player)?.name ?? player }), taken.changes);
    return readingOf(desk, taken);
  }),

  redo: action(inTurn.extend({ path, contents }), async ({ turn, path, contents, insists }, desk) => {
    const text = await textOf(desk, turn);
    const steps = contents.plans.flatMap((plan) => plan.steps);
    return save(desk, changed(text, path), text, redoEdits(text, path, steps), insists);
  }),
};
