import { turnInPlay } from "../engine/replay/read-turn.ts";
import { stateOf } from "../engine/state.ts";
import type { Turn } from "../engine/turn.ts";
import { LIMITS } from "../input/limits.ts";
import { says as fileSays } from "../input/messages/files.ts";
import type { FileChange } from "../input/snapshot.ts";
import { listTurns } from "../input/turn-files.ts";
import { columns } from "../language/columns.ts";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages/turn.ts";
import { isRecord, keysOf, stateWords } from "./state-words.ts";
import { fileAfter, templateOf } from "./template.ts";

/** What each player has as a turn ends, as a table. */
function holdingsOf(turn: Turn): string {
  const { heading, cell } = stateWords(turn);
  const rows = Object.entries((stateOf(turn) as { players: Record<string, Record<string, unknown>> }).players);
  const keys = keysOf(rows.map(([, row]) => row)).filter((key) =>
    rows.some(([, row]) => key in row && !isRecord(row[key])),
  );
  return columns([["", ...keys.map(heading)], ...rows.map(([id, row]) => [id, ...keys.map((key) => cell(row[key]))])]);
}

/** The file that opens the turn after `last`. */
export function turnAfter(last: Turn): FileChange {
  const { number, campaign, orders } = last;
  const { folder } = campaign;
  if (last.world.ending) throw new Refusal(says.over({ number }));
  if (last.isOpen) throw new Refusal(says.stillOpen({ number, file: orders.slot.source.path }));
  if (number >= LIMITS.turns) throw new Refusal(fileSays.tooManyTurns({ most: LIMITS.turns }));
  const file = fileAfter(listTurns(folder, []).at(-1)?.file ?? `${folder.find("turns") ?? "turns"}/0.md`, number + 1);
  return { file, before: undefined, after: templateOf(turnInPlay(last), file, holdingsOf(last)) };
}
