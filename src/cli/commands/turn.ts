import { says } from "../../core/session/messages/turn.ts";
import { writeSchemas } from "../../node/campaigns/editor.ts";
import { writeChanges } from "../../node/files/changes.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { openLive } from "../opening.ts";
import { reportProblems } from "../text/problems.ts";

export const command: Command = {
  summary: {
    en: "Write the next turn's file, with what is owed as comments to fill in",
    fr: "Créer le fichier du prochain tour, avec ce qu'il faudra y remplir en commentaires",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {},
  examples: ["turn", "turn border-princes"],

  async run(terminal, [given]) {
    const session = await openLive(terminal, given);
    const [change, { folder }] = [await session.nextTurn(), session.campaign];
    reportProblems(terminal, await session.stranded());
    writeSchemas(session.last);
    writeChanges(folder, [change], says.inTheWay);
    terminal.print(says.written({ number: session.last.number + 1, file: folder.pathOf(change.file) }));
    return 0;
  },
};
