/** What a page is shown of a draft that has been played through. */
import { awaitedText } from "../engine/orders/needs.ts";
import type { Budget, Foreseen } from "../engine/orders/offers.ts";
import type { System } from "../engine/system.ts";
import type { Value } from "../language/phrase.ts";
import { phaseAt } from "../session/offers.ts";
import type { Draft } from "./draft.ts";
import { type Menu, menusOf } from "./menu.ts";
import type { NamedOffer, TurnPosition } from "./position.ts";
import type { Run } from "./run.ts";
import { indexOf, type Seat } from "./seat.ts";

/** Something that the turn awaits of the player. */
export interface Asked {
  /** Its phase's first key. */
  readonly phase: string;
  readonly kind: "orders" | "decision" | "result";
  readonly text: Value;
  /** False for what a later phase will ask, and can be answered ahead. */
  readonly isNow: boolean;
}

/** An entry of the draft, as it stands in this situation. */
export interface DraftLine {
  /** In `draft.entries`. */
  readonly index: number;
  readonly phase: string;
  /** Each choice in words, best first. */
  readonly choices: readonly Value[];
  /** The choice that holds now. */
  readonly offer: NamedOffer | undefined;
  /** `supposed` holds only if the battle goes another way than is now supposed. `lapsed` is not legal, and is not sent. */
  readonly status: "firm" | "forecast" | "supposed" | "lapsed";
}

export interface PhaseView {
  readonly key: string;
  readonly title: Value;
  readonly season: Value | undefined;
  readonly menus: readonly Menu[];
  /** `of` is what it held before the draft's orders in this phase. */
  readonly budgets: readonly (Budget & { readonly of: number })[];
  readonly lines: readonly DraftLine[];
  readonly foreseen: (Foreseen & { readonly picks: readonly string[] }) | undefined;
  /** The player's orders are in, and wait unseen. What they send now takes their place. */
  readonly isWaiting: boolean;
}

/** An offer, and where it is made. */
export interface Open {
  readonly from: TurnPosition;
  readonly offer: NamedOffer;
}

export function askedIn({ player, base, waitingIn, closed }: Seat, { end: { turn } }: Run): Asked[] {
  return turn.needs.flatMap((need) => {
    const { kind, phase, players } = need;
    const isSent = kind === "orders" && [...waitingIn, ...closed].includes(phase);
    if (kind === "dice" || kind === "pick" || isSent || !players.includes(player)) return [];
    const isNow = phase <= (base.turn.pause?.horizon ?? phase);
    const answeredIn = phaseAt(turn, need.slot.path) ?? turn.system.phases[phase];
    return { phase: answeredIn?.keys[0] ?? "", kind, text: awaitedText(need), isNow };
  });
}

/** The offers still open in a phase, each once. A forecast that has been taken is left out. */
export function openIn(seat: Seat, { phases, held }: Run, index: number): Open[] {
  const { beforeBattles, end } = phases[index] ?? {};
  if (!beforeBattles || !end || seat.closed.includes(index)) return [];
  const spent = [...held]
    .filter(([{ phase }, { offer }]) => indexOf(seat, phase) === index && offer.isForecast)
    .map(([, { offer }]) => offer.id);
  const earlier = beforeBattles.offers(index).map((offer) => ({ from: beforeBattles, offer }));
  const ids = new Set(earlier.map(({ offer }) => offer.id));
  const later = end.offers(index).filter(({ id }) => !ids.has(id));
  return [...earlier, ...later.map((offer) => ({ from: end, offer }))].filter(({ offer }) => !spent.includes(offer.id));
}

function budgetsIn(
  phase: System["phases"][number],
  player: string,
  start: TurnPosition,
  end: TurnPosition,
): PhaseView["budgets"] {
  const before = phase.budgets?.(start.turn, player) ?? [];
  return (start === end ? before : (phase.budgets?.(end.turn, player) ?? [])).map((budget) => {
    const former = before.find(({ label }) => JSON.stringify(label) === JSON.stringify(budget.label));
    return { ...budget, of: Math.max(former?.left ?? 0, budget.left) };
  });
}

/** Those in which there is something to order or to show, in the turn's order. */
export function phasesIn(seat: Seat, run: Run, { picks }: Draft, lines: readonly DraftLine[]): PhaseView[] {
  const { player, base, waitingIn } = seat;
  const { system, tables, world } = base.turn;
  return system.phases.flatMap((phase, index) => {
    const { start, end } = run.phases[index] as Run["phases"][number];
    const key = phase.keys[0] ?? "";
    const menus = menusOf(openIn(seat, run, index).map(({ offer }) => offer));
    const own = lines.filter((line) => line.phase === key);
    const hasOrders = menus.length + own.length > 0;
    const ahead = world.players.includes(player) && !phase.offBy?.(tables) && phase.foresees?.(end.turn, player);
    const isWaiting = waitingIn.includes(index);
    if (!hasOrders && !ahead && !isWaiting) return [];
    return {
      key,
      title: phase.title,
      season: phase.season?.(tables),
      menus,
      budgets: hasOrders ? budgetsIn(phase, player, start, end) : [],
      lines: own,
      foreseen: ahead ? { ...ahead, picks: picks[key]?.filter((pick) => ahead.among.includes(pick)) ?? [] } : undefined,
      isWaiting,
    };
  });
}
