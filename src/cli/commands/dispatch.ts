import { chronicleOf } from "../../core/engine/chronicler/chronicle.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { open, replayed, soundTurn } from "../../node/campaigns/open.ts";
import { playersOf, withCampaign } from "../arguments.ts";
import type { Command } from "../command.ts";
import { spelt, wholeNumber } from "../flags.ts";
import { says } from "../messages/dispatch.ts";
import { says as optionsSays } from "../messages/options.ts";
import { HELP, says as programSays } from "../messages/program.ts";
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
    const campaign = await open(terminal, name);
    const last = replayed(campaign, { withDrafts: false });
    if (typed === undefined) throw new Refusal(optionsSays.whichPlayer({ players: last.world.players }));
    const player = spelt(playersOf(last), typed);
    const number = wanted ?? last.number;
    if (number > last.number) throw new Refusal(programSays.noSuchTurn({ number, last: last.number }));
    const dispatchesFor = (id: string): boolean => id === player;
    const written = chronicleOf(campaign, { withDrafts: false, withoutStories: true, dispatchesFor });
    soundTurn(written);
    const dispatch = written.dispatches.find(({ turn }) => turn === number);
    if (!dispatch || !written.chronicle) throw new Refusal(says.notYet({ player, number }));
    terminal.print(dispatchText(dispatch, written.chronicle));
    return 0;
  },
};
