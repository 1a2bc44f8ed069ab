import { resolve } from "node:path";
import { things } from "../../core/input/messages/values.ts";
import { Spelling, wordMeant } from "../../core/input/words/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import type { GmWord, Received } from "../../core/session/receive.ts";
import { chatIn } from "../../core/session/slips/chat-file.ts";
import { authorName } from "../../core/session/slips/report.ts";
import { GM, SLIP_LIMITS } from "../../core/slip/slip.ts";
import { receiveIn } from "../../node/campaigns/players/receiving.ts";
import { writeChanges } from "../../node/files/changes.ts";
import { readBytes } from "../../node/files/disk.ts";
import { locked, siteOfCampaign } from "../alone.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { says } from "../messages/receive.ts";
import { openLive } from "../opening.ts";
import type { Terminal } from "../terminal.ts";
import { GM_NAMES, printReceived } from "../text/slips.ts";

async function readChat(terminal: Terminal, from = "-"): Promise<string> {
  const { cwd, isInteractive, stdin } = terminal.host;
  if (from !== "-") return chatIn(readBytes(resolve(cwd, from), SLIP_LIMITS.zip));
  if (isInteractive) terminal.note(says.paste());
  return chatIn((await stdin?.(SLIP_LIMITS.chat)) ?? new Uint8Array());
}

/** What awaits the GM's word about a player: their unsigned slips or, failing those, their side of a dispute. */
function awaiting({ receipts, disputes, turn }: Received, typed: string, isForDisputes: boolean): string[] {
  const { players } = turn.world;
  const found = wordMeant(new Spelling(things.player, [...players, ...GM_NAMES]), typed);
  const author = players.includes(found) ? found : GM;
  const slips = receipts.filter(({ status, heading }) => status === "waits" && heading.player === author);
  const accounts = disputes.flatMap((dispute) => dispute.accounts).filter(({ player }) => player === author);
  const ids = (slips.length === 0 && isForDisputes ? accounts : slips).flatMap(({ id }) => id ?? []);
  if (ids.length === 0) throw new Refusal(says.nothingWaits({ who: authorName(turn, author) }));
  return ids;
}

const wordOn = (preview: Received, { accept = [], decline = [] }: GmWord): GmWord => ({
  accept: accept.flatMap((typed) => awaiting(preview, typed, true)),
  decline: decline.flatMap((typed) => awaiting(preview, typed, false)),
});

export const command: Command<{ from?: string; accept?: readonly string[]; decline?: readonly string[] }> = {
  summary: {
    en: "Read the players' slips in a pasted chat, and write their orders into the turn",
    fr: "Lire les billets des joueurs dans une discussion collée, et inscrire leurs ordres dans le tour",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--from <file>": {
      en: "Read the chat from a file, such as a WhatsApp export (.txt or .zip)",
      fr: "Lire la discussion dans un fichier, par exemple un export de WhatsApp (.txt ou .zip)",
    },
    "--accept <player>": {
      en: "Accept this player's unsigned slips, or believe their account of a disputed battle (`gm` for your own)",
      fr: "Accepter les billets non signés de ce joueur, ou retenir son compte rendu d'une bataille contestée (`mj` pour le vôtre)",
    },
    "--decline <player>": {
      en: "Decline this player's unsigned slips",
      fr: "Écarter les billets non signés de ce joueur",
    },
  },
  repeatable: ["--accept", "--decline"],
  examples: ["receive", "receive border-princes --from chat.txt", "receive --accept orcs"],

  async run(terminal, [given], { from, ...named }) {
    const isRuling = named.accept !== undefined || named.decline !== undefined;
    // It fails before anything is pasted, and leaves the site free while the GM looks for the chat.
    await openLive(terminal, given);
    const chat = isRuling && from === undefined ? "" : await readChat(terminal, from);
    return locked(terminal, siteOfCampaign(terminal.host.cwd, given), async () => {
      const session = await openLive(terminal, given);
      const preview = await receiveIn(session, { chat });
      const received = isRuling ? await receiveIn(session, { chat, ...wordOn(preview, named) }) : preview;
      const { receipts, scraps, changes } = received;
      writeChanges(session.campaign.folder, changes, says.changed);
      printReceived(terminal, received);
      const isAnyRefused = scraps.length > 0 || receipts.some(({ status }) => status === "refused");
      return isAnyRefused || receipts.length + changes.length === 0 ? 1 : 0;
    });
  },
};
