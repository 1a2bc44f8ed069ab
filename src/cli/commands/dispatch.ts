import { basename } from "node:path";
import { chronicleOf } from "../../engine/chronicler/chronicle.ts";
import { things } from "../../input/messages/values.ts";
import { Spelling } from "../../input/spelling.ts";
import { fold } from "../../language/fold.ts";
import type { Command } from "../command.ts";
import { dispatchText } from "../dispatch-text.ts";
import { wholeNumber } from "../flags.ts";
import { says } from "../messages/dispatch.ts";
import { HELP, says as programSays } from "../messages/program.ts";
import { open, soundTurn } from "../open.ts";
import { Stop } from "../terminal.ts";

export const command: Command<{ turn?: string }> = {
  summary: {
    en: "Print one player's private dispatch, to send by hand",
    fr: "Afficher la dépêche privée d'un joueur, à lui envoyer vous-même",
  },
  arguments: {
    "[campaign]": HELP.campaign,
    "[player]": { en: "the player's id", fr: "l'identifiant du joueur" },
  },
  flags: { "--turn <number>": HELP.turn },
  examples: ["dispatch orcs", "dispatch border-princes orcs --turn 3"],

  async run(terminal, [first, second], flags) {
    const wanted = wholeNumber("--turn", flags.turn);
    const campaign = await open(terminal, second === undefined ? undefined : first);
    const typed = second ?? first ?? "";
    const dispatchesFor = (id: string): boolean => fold(id) === fold(typed);
    const written = chronicleOf(campaign, { withDrafts: false, withoutStories: true, dispatchesFor });
    const last = soundTurn(written);
    const players = new Spelling(things.player, last.world.realms.keys());
    const player = players.find(typed);
    if (player === undefined) {
      const isUnnamed = typed === "" || fold(basename(typed)) === fold(basename(campaign.folder.path));
      throw new Stop(isUnnamed ? says.whose({ players: players.words }) : players.unknown(typed));
    }
    const number = wanted ?? last.number;
    if (number > last.number) throw new Stop(programSays.noSuchTurn({ number, last: last.number }));
    const dispatch = written.dispatches.find(({ turn }) => turn === number);
    if (!dispatch || !written.chronicle) throw new Stop(says.notYet({ player, number }));
    terminal.print(dispatchText(dispatch, written.chronicle));
    return 0;
  },
};
