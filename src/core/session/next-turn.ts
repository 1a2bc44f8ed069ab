import { turnInPlay } from "../engine/replay/read-turn.ts";
import type { Turn } from "../engine/turn.ts";
import type { FileChange } from "../input/files/snapshot.ts";
import { listTurns } from "../input/files/turns.ts";
import { LIMITS } from "../input/limits.ts";
import { says as fileSays } from "../input/messages/files.ts";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages/turn.ts";
import { fileAfter, templateOf } from "./template.ts";

/** The file that opens the turn after `last`. */
export function turnAfter(last: Turn): FileChange {
  const { number, campaign, orders } = last;
  const { folder } = campaign;
  if (last.world.ending) throw new Refusal(says.over({ number }));
  if (last.isOpen) throw new Refusal(says.stillOpen({ number, file: orders.slot.source.path }));
  if (number >= LIMITS.turns) throw new Refusal(fileSays.tooManyTurns({ most: LIMITS.turns }));
  const file = fileAfter(listTurns(folder, []).at(-1)?.file ?? `${folder.find("turns") ?? "turns"}/0.md`, number + 1);
  return { file, before: undefined, after: templateOf(turnInPlay(last), file) };
}
