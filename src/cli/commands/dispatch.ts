import { playersOf } from "../../core/engine/players/names.ts";
import { soundTurn } from "../../core/engine/replay/replay.ts";
import { wordMeant } from "../../core/input/words/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { says as turnSays } from "../../core/session/messages/turn.ts";
import { cutForChat } from "../../node/exports/chat.ts";
import { withCampaign } from "../arguments.ts";
import type { Command } from "../command.ts";
import { wholeNumber } from "../flags.ts";
import { says } from "../messages/dispatch.ts";
import { says as optionsSays } from "../messages/options.ts";
import { HELP } from "../messages/program.ts";
import { open } from "../opening.ts";
import { dispatchText } from "../text/dispatch-text.ts";

export const command: Command<{ turn?: string }> = {
  summary: {
    en: "Print one player's private dispatch, to send by hand",
    fr: "Afficher la dépêche privée d'un joueur, à lui envoyer vous-même",
  },
  arguments: { "[campaign]": HELP.campaign, "[player]": HELP.player },
  flags: { "--turn <number>": HELP.turn },
  examples: ["dispatch orcs", "dispatch border-princes orcs --turn 3"],

  async run(terminal, given, flags) {
    const wanted = wholeNumber("--turn", flags.turn);
    const [name, typed] = withCampaign(terminal.host.cwd, given, 2);
    const session = await open(terminal, name);
    const last = session.replayed({ withDrafts: false });
    if (typed === undefined) throw new Refusal(optionsSays.whichPlayer({ players: last.world.players }));
    const player = wordMeant(playersOf(last), typed);
    const number = wanted ?? last.number;
    if (number > last.number) throw new Refusal(turnSays.noSuchTurn({ number, last: last.number }));
    const dispatchesFor = (id: string): boolean => id === player;
    const written = await session.chronicle({ withDrafts: false, withoutStories: true, dispatchesFor });
    soundTurn(written);
    const dispatch = written.dispatches.find(({ turn }) => turn === number);
    if (!dispatch || !written.chronicle) throw new Refusal(says.notYet({ player, number }));
    terminal.print(cutForChat(dispatchText(dispatch, written.chronicle), written.chronicle.language).trimEnd());
    return 0;
  },
};
