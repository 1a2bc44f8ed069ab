import * as z from "zod";
import { overlay } from "./board.ts";
import { chapter, rumour } from "./turn.ts";
import { playerId, sentence, table } from "./words.ts";

/** What one player alone knows of one turn. It is published only sealed, or in an archive whose GM asked. */
export const dispatch = z.strictObject({
  player: playerId,
  turn: z.int(),
  tables: z.array(table),
  /** Drawn over that turn's public board. */
  overlay,
  chapters: z.array(chapter),
  rumours: z.array(rumour),
  awaited: z.array(sentence),
});
export type Dispatch = z.infer<typeof dispatch>;
