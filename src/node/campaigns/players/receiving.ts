import { Unreadable } from "../../../core/input/problem.ts";
import type { GmWord, Received } from "../../../core/session/receive.ts";
import type { Session } from "../../../core/session/session.ts";
import { defused } from "../../exports/forum/defused.ts";
import { Keyring } from "./keyring.ts";

/** Reads a chat with the campaign's keys. Until its changes are written, this is only a preview. */
export async function receiveIn(session: Session, delivery: GmWord & { readonly chat: string }): Promise<Received> {
  const keyring = new Keyring(session.campaign.folder);
  if (keyring.errors().length > 0) throw new Unreadable(keyring.errors());
  const keys = keyring.isEmpty ? undefined : (player: string): string | undefined => keyring.keyOf(player);
  const received = await session.receive({ ...delivery, keys, now: Date.now() });
  // A slip names its own author and campaign, and must not make the GM mention or link.
  return { ...received, reply: received.reply.split("\n").map(defused).join("\n") };
}
