import * as z from "zod";
import type { Turn } from "../../../core/engine/turn.ts";
import { listTurns } from "../../../core/input/files/turns.ts";
import { attempt } from "../../../core/input/problem.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { Session } from "../../../core/session/session.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/stories.ts";

const number = z.int().min(1);

/** A battle's reports count from 1. The one after its last is yet to be written. */
export const reportSubject = z.strictObject({ turn: number, battle: number, report: number });
/** Which story. A page goes by its file, from the campaign's folder. */
export const subject = z.union([
  reportSubject,
  z.strictObject({ turn: number }),
  z.strictObject({ page: z.string().max(1000) }),
]);

export type ReportSubject = z.infer<typeof reportSubject>;
export type Subject = z.infer<typeof subject>;

export function turnFileOf({ campaign }: Session, turn: number): string {
  const found = listTurns(campaign.folder, []).find(({ number }) => number === turn);
  if (!found) throw new Refusal(says.gone());
  return found.file;
}

/** That turn, or the last before it that can be played: a slip in the orders keeps no story from being written. */
export function turnUpTo(desk: Desk, wanted = Number.POSITIVE_INFINITY): Promise<Turn> {
  return desk.once(`turn up to ${wanted}`, async () => {
    const session = await desk.session();
    for (let until = Math.min(wanted, listTurns(session.campaign.folder, []).length); until > 0; until--) {
      const turn = attempt([], () => session.replayed({ withDrafts: true, until }));
      if (turn) return turn;
    }
    return session.replayed({ withDrafts: true, until: 0 });
  });
}
