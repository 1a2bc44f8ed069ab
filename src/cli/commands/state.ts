import { stateOf } from "../../core/engine/state.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { open, turnAt } from "../opening.ts";

export const command: Command<{ json?: boolean; turn?: string }> = {
  summary: {
    en: "Show the whole state of a campaign, secrets included",
    fr: "Afficher l'état complet d'une campagne, secrets compris",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: { "--turn <number>": HELP.turn, "--json": HELP.json },
  examples: ["state", "state border-princes --turn 3", "state border-princes --json"],

  async run(terminal, [campaign], flags) {
    const turn = turnAt(await open(terminal, campaign), flags.turn);
    if (flags.json) terminal.json(stateOf(turn));
    else terminal.print((await import("../text/state-tables.ts")).stateTables(turn));
    return 0;
  },
};
