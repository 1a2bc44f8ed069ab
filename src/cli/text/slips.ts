import { slugOf } from "../../core/engine/campaign.ts";
import type { Turn } from "../../core/engine/turn.ts";
import type { Value } from "../../core/language/phrase.ts";
import type { Received } from "../../core/session/receive.ts";
import { isChance } from "../../core/session/roll.ts";
import {
  authorName,
  disputeText,
  partText,
  pastText,
  receiptText,
  scrapText,
} from "../../core/session/slips/report.ts";
import type { News } from "../../core/session/slips/rolling.ts";
import { GM } from "../../core/slip/slip.ts";
import { says } from "../messages/receive.ts";
import type { Terminal } from "../terminal.ts";

/** What the GM types for themselves, unless a player has taken it. */
export const GM_NAMES = ["gm", "mj"];

const printItem = (terminal: Terminal, item: Value): void => terminal.print(`  ${terminal.words(item)}`);

export function printNews(terminal: Terminal, turn: Turn, news: readonly News[]): void {
  if (news.length > 0) terminal.print(says.news());
  for (const part of news) printItem(terminal, says.from({ who: authorName(turn, part.player), what: partText(part) }));
}

function commandFor({ campaign, world }: Turn, flag: string, player: string): string {
  const name = player === GM ? GM_NAMES.find((one) => !world.players.includes(one)) : player;
  return `chronicle receive ${slugOf(campaign.folder.name)} ${flag} ${/\s/.test(`${name}`) ? `"${name}"` : name}`;
}

function printSlips(terminal: Terminal, { receipts, past, scraps, disputes, news, turn }: Received): void {
  if (past.length > 0) terminal.print(pastText(turn, past));
  for (const receipt of receipts) {
    const { heading, status, parts } = receipt;
    terminal.print(receiptText(turn, receipt));
    if (status !== "known" && status !== "replaced") for (const part of parts) printItem(terminal, partText(part));
    if (status === "waits") printItem(terminal, says.rule({ command: commandFor(turn, "--accept", heading.player) }));
  }
  for (const scrap of scraps) terminal.print(scrapText(scrap));
  printNews(terminal, turn, news);
  for (const dispute of disputes) {
    terminal.print(disputeText(turn, dispute));
    for (const { player, words } of dispute.accounts) {
      printItem(terminal, says.from({ who: authorName(turn, player), what: words }));
      printItem(terminal, `  ${terminal.words(says.believe({ command: commandFor(turn, "--accept", player) }))}`);
    }
  }
}

export function printReceived(terminal: Terminal, received: Received): void {
  const { receipts, past, scraps, disputes, changes, turn, reply } = received;
  const { folder } = turn.campaign;
  printSlips(terminal, received);
  if (receipts.length + changes.length + disputes.length === 0) {
    if (past.length + scraps.length === 0) terminal.print(says.none());
    return;
  }
  const file = turn.orders.slot.source.path;
  const isWritten = changes.some((change) => folder.pathOf(change.file) === file);
  terminal.print();
  terminal.print((isWritten ? says.written : says.unchanged)({ file }));
  if (turn.needs.slice(0, 1).some(isChance))
    terminal.print(says.thenRoll({ command: `chronicle roll ${slugOf(folder.name)}` }));
  terminal.print();
  terminal.print(says.reply());
  terminal.print(reply);
}
