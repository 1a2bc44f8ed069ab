import { voiceOf } from "../../core/engine/chronicler/voice.ts";
import { playersOf } from "../../core/engine/players/names.ts";
import { wordMeant } from "../../core/input/words/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { label } from "../../core/language/say.ts";
import { withCampaign } from "../arguments.ts";
import type { Command } from "../command.ts";
import { says } from "../messages/options.ts";
import { HELP } from "../messages/program.ts";
import { openLive } from "../opening.ts";
import { offerTable } from "../text/offers.ts";

export const command: Command = {
  summary: {
    en: "List what a player may legally do now, with costs and odds",
    fr: "Lister ce qu'un joueur a le droit de faire maintenant, avec les coûts et les chances",
  },
  arguments: { "[campaign]": HELP.campaign, "[player]": HELP.player },
  flags: {},
  examples: ["options orcs", 'options border-princes "Da Red Fangz"'],

  async run(terminal, given) {
    const [campaign, typed] = withCampaign(terminal.host.cwd, given, 2);
    const session = await openLive(terminal, campaign);
    const { last, inPlay: turn } = session;
    if (typed === undefined) throw new Refusal(says.whichPlayer({ players: last.world.players }));
    const player = wordMeant(playersOf(turn, turn.world.players), typed);
    const tables = (await session.offers(player)).map((open) =>
      offerTable(open, player, voiceOf(turn), turn.orders.slot),
    );
    const heading = (tables.length > 0 ? says.heading : says.none)({ player, number: turn.number });
    terminal.print([label(heading, voiceOf(turn)), ...tables].join("\n\n"));
    if (last.orders.draft) terminal.note(says.fromDraft());
    return 0;
  },
};
