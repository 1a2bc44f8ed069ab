import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { turnInPlay } from "../../core/engine/replay/read-turn.ts";
import { stateOf } from "../../core/engine/state.ts";
import type { Turn } from "../../core/engine/turn.ts";
import { LIMITS } from "../../core/input/limits.ts";
import { says as fileSays } from "../../core/input/messages/files.ts";
import { listTurns } from "../../core/input/turn-files.ts";
import { columns } from "../../core/language/columns.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { says } from "../../core/session/messages/turn.ts";
import { isRecord, keysOf, stateWords } from "../../core/session/state-words.ts";
import { fileAfter, templateOf } from "../../core/session/template.ts";
import { writeSchemas } from "../../node/campaigns/editor.ts";
import { openLive, replayed } from "../../node/campaigns/open.ts";
import { replaceFile } from "../../node/files/replace.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";

/** What each player has as a turn ends, as a table. */
function holdingsOf(turn: Turn): string {
  const { heading, cell } = stateWords(turn);
  const rows = Object.entries((stateOf(turn) as { players: Record<string, Record<string, unknown>> }).players);
  const keys = keysOf(rows.map(([, row]) => row)).filter((key) =>
    rows.some(([, row]) => key in row && !isRecord(row[key])),
  );
  return columns([["", ...keys.map(heading)], ...rows.map(([id, row]) => [id, ...keys.map((key) => cell(row[key]))])]);
}

export const command: Command = {
  summary: {
    en: "Write the next turn's file, with what is owed as comments to fill in",
    fr: "Créer le fichier du prochain tour, avec ce qu'il faudra y remplir en commentaires",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {},
  examples: ["turn", "turn border-princes"],

  async run(terminal, [given]) {
    const campaign = await openLive(terminal, given);
    const { folder } = campaign;
    const last = replayed(campaign, { withDrafts: true });
    const lastFile = terminal.path(last.orders.slot.source.path);
    if (last.world.ending) throw new Refusal(says.over({ number: last.number }));
    if (last.isOpen) throw new Refusal(says.stillOpen({ number: last.number, file: lastFile }));
    if (last.number >= LIMITS.turns) throw new Refusal(fileSays.tooManyTurns({ most: LIMITS.turns }));
    const next = turnInPlay(last);
    const file = fileAfter(
      listTurns(folder, []).at(-1)?.file ?? `${folder.find("turns") ?? "turns"}/0.md`,
      next.number,
    );
    const path = join(folder.path, file);
    writeSchemas(last);
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, templateOf(next, file, holdingsOf(last)), undefined, () => {
      // A sync tool may have brought the turn in since the replay.
      if (existsSync(path)) throw new Refusal(says.inTheWay({ file: terminal.path(path) }));
    });
    terminal.print(says.written({ number: next.number, file: terminal.path(path) }));
    return 0;
  },
};
