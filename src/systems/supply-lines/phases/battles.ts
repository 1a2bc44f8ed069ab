import {
  awaitResult,
  checkBattle,
  duelOf,
  type Outcome,
  outcomeOf,
  type PlayerId,
  type Postponed,
  refuse,
  resumedBy,
} from "../../../kit.ts";
import type { Meeting, Stakes, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { capture, groundOf, isExplored } from "../land.ts";
import { announceVanished } from "../losses.ts";
import { says } from "../messages/battles.ts";
import { GROUNDS } from "../messages/terms.ts";
import { countLosses, fallBack, retreat } from "./aftermath.ts";
import { meetingOf, sideIn } from "./meetings.ts";
import { recallMarches, refuseAftermath, stakesOf } from "./stand-offs.ts";

/** Rule 19: each battle needs its meeting. One that is kept without is fought by whoever stands there. */
function meetingFor(turn: Turn, order: BattleOrder): Meeting {
  const { attacker, defender, slot } = order;
  const { round } = turn.state;
  const [set, another] = round.meetings.filter(
    (one) =>
      (order.at ?? one.at) === one.at && [attacker, defender].every((id) => [one.attacker, one.defender].includes(id)),
  );
  if (another) refuse(slot, says.whichMeeting());
  round.meetings = round.meetings.filter((one) => one !== set);
  if (set?.attacker === attacker) return set;
  const at = set?.at ?? order.at;
  const objection = set ? says.swapped({ player: defender, hex: set.at }) : says.noMeeting({ attacker, defender });
  if (at === undefined || !isExplored(turn, at) || order.allow === undefined) refuse(slot, objection);
  turn.forbid(slot, objection);
  return meetingOf(turn, at, attacker, defender);
}

/** The public learns which armies fight and who picks the edge, but neither their strength nor why. */
function record(turn: Turn, meeting: Meeting, outcome: Outcome, keys?: BattleOrder, late?: Postponed<Stakes>): void {
  const { at, attacker, defender, edge, hasPlans } = meeting;
  const hostOf = (player: PlayerId): [PlayerId, { effects: string[] }] => [
    player,
    { effects: sideIn(turn, at, player).map(({ name }) => name) },
  ];
  const terms = [
    says.ground({ hex: at, terrain: GROUNDS[groundOf(turn, at)] }),
    ...(edge === undefined ? [] : [says.edge({ player: edge })]),
  ];
  const armies = new Map([attacker, defender].map(hostOf));
  const isPostponed = outcome.outcome === "postponed";
  const stakes = isPostponed ? (late?.stakes ?? stakesOf(meeting, sideIn(turn, at, attacker))) : undefined;
  turn.recordBattle({
    ...duelOf(meeting),
    ...outcome,
    keys,
    at,
    armies,
    terms,
    stakes,
    resumes: late,
    state: { edge: edge ?? null },
  });
  if (hasPlans) turn.tell([attacker], says.plans({ hex: at }));
}

/** Rules 19 to 21. */
function fight(turn: Turn, order: BattleOrder): void {
  checkBattle(order, duelOf(order));
  if (order.result === "postponed") refuseAftermath(order);
  const late = resumedBy(turn, order, duelOf(order));
  const meeting = late?.stakes.meeting ?? meetingFor(turn, order);
  const { at, attacker, defender } = meeting;
  const outcome = outcomeOf(turn, order, duelOf(meeting));
  record(turn, meeting, outcome, order, late);
  if (outcome.outcome === "awaited" || outcome.outcome === "postponed") return;
  if (late) recallMarches(late.stakes, sideIn(turn, at, attacker));
  const engaged = [...sideIn(turn, at, attacker), ...sideIn(turn, at, defender)];
  countLosses(turn, engaged, order);
  const [winner] = outcome.winners;
  if (winner !== undefined) capture(turn, winner, at);
  if (winner !== attacker) fallBack(turn, sideIn(turn, at, attacker));
  retreat(turn, winner === attacker ? sideIn(turn, at, defender) : [], order);
  announceVanished(turn, engaged);
}

/** A battle would betray the march that led to it, or that brought help. */
function mustWait({ state, orders }: Turn, { attacker, defender }: BattleOrder): boolean {
  const { queued } = state.round;
  return queued.includes(attacker) || (queued.includes(defender) && Array.isArray(orders.moves?.get(defender)));
}

export function fightBattles(turn: Turn): void {
  for (const order of (turn.orders.battles ?? []).filter((battle) => !mustWait(turn, battle))) {
    turn.carryOut([order.attacker, order.defender], order, () => fight(turn, order), { battle: turn.nextBattle });
  }
  // A ruling or a kept mistake may have parted the sides; a faulty battle may be the one that seems to be missing.
  const unfought = turn.state.round.meetings.filter(
    ({ at, attacker, defender }) =>
      [attacker, defender].every((player) => sideIn(turn, at, player).length > 0) &&
      (turn.isOpen || !turn.isInDoubt([attacker, defender])),
  );
  for (const meeting of unfought) {
    record(turn, meeting, awaitResult(turn, turn.orders.slot.at("battles"), duelOf(meeting)));
  }
}
