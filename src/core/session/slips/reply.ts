import { awaitedIn } from "../../engine/chronicler/dispatches.ts";
import { isPublic } from "../../engine/events.ts";
import type { Value } from "../../language/phrase.ts";
import { authorOf, hasSecretOrders, worded } from "../../slip/message.ts";
import { isEmptyPlan } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import type { Books } from "./books.ts";
import { awaitsOwnDie, isChoice, isDue } from "./due.ts";
import type { Dispute } from "./hearing.ts";
import { planIn } from "./ledger.ts";
import type { Receipt } from "./receipts.ts";

function lineFor({ heading, status, reason = "", parts }: Receipt, isHushed: boolean): Value[] {
  const who = authorOf(heading.player);
  if (status === "waits") return [says.replyWaits({ who })];
  if (status === "declined") return [says.replyDeclined({ who })];
  if (status === "refused") return [says.replyRefused({ who, reason })];
  if (status === "replaced") return [];
  // How many secret orders fail would tell the others something.
  const count = isHushed ? 0 : parts.filter(({ fate }) => fate === "lapsed").length;
  return [count > 0 ? says.replyPartly({ who, count }) : says.replyReceived({ who })];
}

/** Whether a player's slip has their choice in a phase, and only waits for its turn. */
export function isAnswered({ draft: { turn }, ledger }: Books, player: string, phase: number): boolean {
  const plan = planIn(ledger, player, turn.system.phases[phase]?.keys[0] ?? "")?.plan;
  return plan !== undefined && !isEmptyPlan(plan) && (!isDue(turn, player, phase) || awaitsOwnDie(turn, player, phase));
}

/** Those whose choice is publicly awaited now. */
function stillAwaited(books: Books): string[] {
  const { turn } = books.draft;
  const owed = awaitedIn(turn).filter((need) => isPublic(need) && isChoice(need));
  return turn.inCampaignOrder(
    owed.flatMap(({ players, phase }) => players.filter((one) => !isAnswered(books, one, phase))),
  );
}

/** For the whole chat to read, so it quotes no order. */
export function replyTo(books: Books, receipts: readonly Receipt[], disputes: readonly Dispute[]): string {
  const { turn } = books.draft;
  const players = stillAwaited(books);
  const lines = [
    says.replyTitle({ title: turn.campaign.title, number: turn.number }),
    ...receipts.flatMap((receipt) => lineFor(receipt, hasSecretOrders(turn))),
    ...disputes.map(({ title }) => says.replyDisputed({ battle: title })),
    ...(players.length > 0 ? [says.replyAwaited({ player: players })] : []),
  ];
  return [...new Set(lines.map((line) => worded(turn, line)))].join("\n");
}
