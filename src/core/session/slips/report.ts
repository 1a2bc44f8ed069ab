/** What the GM is told of a reception, at the desk or in a terminal. */
import type { Turn } from "../../engine/turn.ts";
import type { Value } from "../../language/phrase.ts";
import type { Scrap } from "../../slip/chat.ts";
import { authorOf, worded } from "../../slip/message.ts";
import type { Heading } from "../../slip/slip.ts";
import { says } from "../messages/receipts.ts";
import { says as reasons } from "../messages/slips.ts";
import type { SlipPart } from "./fates.ts";
import type { Dispute } from "./hearing.ts";
import type { Receipt } from "./receipts.ts";

export const authorName = (turn: Turn, player: string): string => worded(turn, authorOf(player));

export const receiptText = (turn: Turn, { heading, status, reason = "" }: Receipt): Value =>
  says[status]({ who: authorName(turn, heading.player), reason });

export const partText = ({ words, fate, reason = "" }: SlipPart): Value => says[`${fate}Part`]({ words, reason });

export const scrapText = ({ fault, line }: Scrap): Value => says.scrap({ line: `${line}`, reason: reasons[fault]() });

export const pastText = (turn: Turn, past: readonly Heading[]): Value =>
  says.past({ number: turn.number, who: [...new Set(past.map(({ player }) => authorName(turn, player)))] });

export const disputeText = (turn: Turn, { title }: Dispute): Value => says.dispute({ battle: worded(turn, title) });
