import { stateOf } from "../../engine/state.ts";
import type { Command } from "../command.ts";
import { wholeNumber } from "../flags.ts";
import { HELP, says } from "../messages/program.ts";
import { open, replayed } from "../open.ts";
import { Stop } from "../terminal.ts";

export const command: Command<{ json?: boolean; turn?: string }> = {
  summary: {
    en: "Show the whole state of a campaign, secrets included",
    fr: "Afficher l'état complet d'une campagne, secrets compris",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: { "--turn <number>": HELP.turn, "--json": HELP.json },
  examples: ["state", "state border-princes --turn 3", "state border-princes --json"],

  async run(terminal, [campaign], flags) {
    const until = wholeNumber("--turn", flags.turn);
    const turn = replayed(await open(terminal, campaign), { withDrafts: true, until });
    if (until !== undefined && turn.number < until)
      throw new Stop(says.noSuchTurn({ number: until, last: turn.number }));
    if (flags.json) terminal.json(stateOf(turn));
    else terminal.print((await import("../state-tables.ts")).stateTables(turn));
    return 0;
  },
};
