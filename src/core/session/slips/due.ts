/** Whose orders can be written now, so that each is judged on all that the rules play before it. */
import { isPublic } from "../../engine/events.ts";
import type { Need } from "../../engine/orders/needs.ts";
import type { Turn } from "../../engine/turn.ts";
import type { PlayerId } from "../../engine/world.ts";
import type { Plan } from "../../slip/slip.ts";
import { isChance } from "../roll.ts";
import type { Books } from "./books.ts";
import { isFrom, type Kept } from "./ledger.ts";

export const isChoice = ({ kind }: Need): boolean => kind === "orders" || kind === "decision";

export const owedBy = ({ needs }: Turn, player: PlayerId, phase: number): Need[] =>
  needs.filter((need) => need.phase === phase && need.players.includes(player));

/** The last phase in which one of the turn's own battles was fought. A choice that was left out before it was left out for good. */
function foughtIn({ system, battles }: Turn): number {
  const fought = battles.filter(({ outcome, resumes }) => outcome !== "awaited" && !resumes);
  const keys = fought.map(({ keys }) => keys?.slot.path[0]);
  return system.phases.findLastIndex((phase) => phase.keys.some((key) => keys.includes(key)));
}

/** Whether no earlier phase holds these players up. Another player's secret never does, or the wait would betray it. */
export function hasCome(turn: Turn, phase: number, players: readonly PlayerId[]): boolean {
  const fought = foughtIn(turn);
  return !turn.needs.some((need) => {
    const isTheirs = need.kind !== "orders" && need.players.some((player) => players.includes(player));
    const isForgone = need.kind === "orders" && need.phase < fought;
    return need.phase < phase && !isForgone && (isPublic(need) || isTheirs);
  });
}

export function isDue(turn: Turn, player: PlayerId, phase: number): boolean {
  const { order } = turn.world;
  const needs = turn.needs.filter((need) => need.phase === phase);
  const own = needs.findIndex((need) => isChoice(need) && need.players.includes(player));
  const isEarlier = ({ players }: Need, index: number): boolean =>
    own >= 0 ? index < own : players.some((other) => order.indexOf(other) < order.indexOf(player));
  // Each battle is prepared and fought at its own pace.
  const isApart = (need: Need): boolean => need.kind === "result" || (need.kind === "orders" && !!need.holds);
  const holdsUp = (need: Need, index: number): boolean =>
    isEarlier(need, index) && isPublic(need) && !isApart(need) && !need.players.includes(player);
  return hasCome(turn, phase, [player]) && !needs.some(holdsUp);
}

/** Whether a die of their own comes before the player's next choice, which it may yet make legal. */
export function awaitsOwnDie(turn: Turn, player: PlayerId, phase: number): boolean {
  const next = owedBy(turn, player, phase).find(({ kind }) => kind !== "result");
  return next !== undefined && isChance(next);
}

const DICE = /^[\d+ ]+$/;

/** Whether the GM has typed orders that the player had not seen. Their slip would give them a second time. */
export function isByHand({ draft: { turn }, ledger }: Books, player: PlayerId, { phase, follows }: Plan): boolean {
  if (follows || ledger.entries.some((entry) => entry.player === player && entry.phase === phase)) return false;
  const own = turn.orders.slot.at(phase).at(player);
  const typed = own.node?.kind === "list" ? own.items() : own.text === undefined ? [] : [own];
  return typed.some(({ text = "" }) => !DICE.test(text));
}

/** Once hidden orders have come out, only the slip that completed them may go on. */
export const isTooLate = ({ draft, ledger }: Books, slip: Kept, { phase }: Plan): boolean =>
  draft.sightOf(phase) === "revealed" && !ledger.entries.some((entry) => isFrom(entry, slip) && entry.phase === phase);
