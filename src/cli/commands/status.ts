import { says } from "../../core/session/messages/status.ts";
import { reminderAt } from "../../node/campaigns/players/reminder.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { locate } from "../opening.ts";

export const command: Command<{ secrets?: boolean }> = {
  summary: {
    en: "Say who owes what, without secrets, ready to paste into a chat",
    fr: "Dire qui doit quoi, sans aucun secret, prêt à coller dans une discussion",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--secrets": {
      en: "Also list what is awaited in secret, for the GM's eyes alone",
      fr: "Ajouter ce qui est attendu en secret, pour les seuls yeux du MJ",
    },
  },
  examples: ["status", "status border-princes"],

  async run(terminal, [given], { secrets = false }) {
    const { lines, hidesSome } = await reminderAt(locate(terminal, given), secrets);
    terminal.print(lines.join("\n"));
    if (hidesSome) terminal.note(says.secretsToo());
    return 0;
  },
};
