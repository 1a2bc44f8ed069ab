import { awaitedIn } from "../../engine/chronicler/dispatches.ts";
import { EVERYONE } from "../../engine/events.ts";
import type { Value } from "../../language/phrase.ts";
import type { Heading } from "../../slip/slip.ts";
import { authorOf, says } from "../messages/slips.ts";
import { isChoice } from "./due.ts";
import type { Part } from "./fates.ts";
import { planIn } from "./ledger.ts";
import type { Books } from "./settle.ts";
import { worded } from "./words.ts";

export interface Receipt {
  readonly heading: Heading;
  readonly status: "received" | "known" | "replaced" | "waits" | "refused";
  readonly reason?: Value;
  /** The slip in words. Of one that waits, their fates are those that they would have. */
  readonly parts: readonly Part[];
}

export interface Dispute {
  readonly title: Value;
  readonly accounts: readonly { readonly player: string; readonly words: string }[];
}

function lineFor({ heading, status, reason = "", parts }: Receipt, hasSecrets: boolean): Value[] {
  const who = authorOf(heading.player);
  // Why secret orders fail, or even that they do, would tell the others something.
  const isHushed = hasSecrets && parts.length > 0;
  if (status === "waits") return [says.replyWaits({ who })];
  if (status === "refused" && !isHushed) return [says.replyRefused({ who, reason })];
  if (status === "replaced") return [];
  const count = isHushed ? 0 : parts.filter(({ fate }) => fate === "lapsed").length;
  return [count > 0 ? says.replyPartly({ who, count }) : says.replyReceived({ who })];
}

/** Those whose choice is publicly awaited now, save the ones whose slip only waits for its turn. */
function stillAwaited({ draft: { turn }, ledger }: Books): string[] {
  const owed = awaitedIn(turn).filter((need) => need.audience === EVERYONE && isChoice(need));
  const hasNoPlan = (player: string, phase: number): boolean =>
    !planIn(ledger, player, turn.system.phases[phase]?.keys[0] ?? "");
  return turn.inCampaignOrder(
    owed.flatMap(({ players, phase }, index) => players.filter((player) => index === 0 || hasNoPlan(player, phase))),
  );
}

/** For the whole chat to read, so it quotes no order. */
export function replyTo(books: Books, receipts: readonly Receipt[], disputes: readonly Dispute[]): string {
  const { turn } = books.draft;
  const hasSecrets = turn.system.phases.some(({ isSecret }) => isSecret);
  const players = stillAwaited(books);
  const lines = [
    says.replyTitle({ title: turn.campaign.title, number: turn.number }),
    ...receipts.flatMap((receipt) => lineFor(receipt, hasSecrets)),
    ...disputes.map(({ title }) => says.replyDisputed({ battle: title })),
    ...(players.length > 0 ? [says.replyAwaited({ player: players })] : []),
  ];
  return [...new Set(lines.map((line) => worded(turn, line)))].join("\n");
}
