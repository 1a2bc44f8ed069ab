import { tablesYaml } from "../../authoring/tables.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { open, turnAt } from "../opening.ts";

export const command: Command<{ turn?: string }> = {
  summary: {
    en: "Print every table in force, as YAML to paste under house-rules",
    fr: "Afficher toutes les tables en vigueur, en YAML à coller sous règles-maison",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: { "--turn <number>": HELP.turn },
  examples: ["rules", "rules border-princes --turn 0"],

  async run(terminal, [given], flags) {
    const { system, houseRules, campaign } = turnAt(await open(terminal, given), flags.turn);
    terminal.print(tablesYaml(system, houseRules, campaign.language));
    return 0;
  },
};
