import {
  EVERYONE,
  eachPlayer,
  everyoneIn,
  howToWrite,
  isOnTime,
  opponentsOf,
  type Phrase,
  type PlayerId,
  refuse,
  type Sides,
} from "../../../kit.ts";

import { type Challenge, fortunesOf, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { inPlay, rivalsOf } from "../land.ts";
import { says } from "../messages/battles.ts";
import { choices } from "../messages/choices.ts";
import { says as eventSays } from "../messages/events.ts";
import { PHASES } from "../messages/terms.ts";

/** Extra battles, and those of earlier years, answer no challenge. */
const isOfTheYear = (order: BattleOrder): boolean => !order.extra && isOnTime(order);

const challengersOf = (turn: Turn, target: PlayerId): PlayerId[] =>
  turn.state.year.challenges.filter((challenge) => challenge.target === target).map(({ challenger }) => challenger);

/** What this year's events have to say against a challenge. */
export function targetObjection(turn: Turn, player: PlayerId, target: PlayerId): Phrase | undefined {
  const { barredFrom, steeredTo } = fortunesOf(turn, player);
  if (barredFrom.includes(target)) return says.barred({ player, target });
  return steeredTo !== undefined && steeredTo !== target ? says.steered({ player, victim: steeredTo }) : undefined;
}

function challengeObjection(turn: Turn, player: PlayerId, target: PlayerId): Phrase | undefined {
  const challengers = challengersOf(turn, player);
  return challengers.length > 0
    ? says.alreadyChallenged({ player, challengers })
    : targetObjection(turn, player, target);
}

/** Challenging one who is in a team pulls them out of it. */
function challenge(turn: Turn, challenger: PlayerId, target: PlayerId): void {
  const { year } = turn.state;
  const own = year.challenges.find((other) => other.challenger === target);
  turn.tell(EVERYONE, says.challenged({ player: challenger, target }));
  if (own && challengersOf(turn, own.target).length > 1) {
    year.challenges = year.challenges.filter((other) => other !== own);
    turn.tell(EVERYONE, says.lapsed({ player: target, target: own.target }));
  }
  year.challenges.push({ challenger, target, isFought: false });
}

/** The challenges that would lead to these battles. */
export function challengesFor(battles: readonly BattleOrder[]): Map<PlayerId, PlayerId> {
  const fought = battles.filter(isOfTheYear).reverse();
  return new Map(fought.flatMap(({ attacker, defender }) => attacker.map((id) => [id, defender[0]])));
}

/** Where the battles stand for the challenges, those who are in none have yet to make theirs. */
function awaitIdle(turn: Turn, battles: readonly BattleOrder[]): void {
  const fought = battles.filter(isOfTheYear);
  const isBusy = (player: PlayerId): boolean =>
    fought.some(({ attacker, defender }) => attacker.includes(player) || defender.includes(player));
  const idle = inPlay(turn).filter((player) => !isBusy(player));
  const slot = turn.orders.slot.at("challenges");
  const entries = [...challengesFor(battles), ...idle.map((player) => [player, "pass"])];
  const how = choices.howToChallenge({ where: howToWrite(slot, Object.fromEntries(entries)) });
  for (const player of idle)
    turn.await(player, {
      slot: slot.at(player),
      what: PHASES.challenges.what,
      how,
    });
}

/** Rule 8. */
export function issueChallenges(turn: Turn): void {
  const { challenges, battles, slot } = turn.orders;
  if (battles && !challenges) {
    awaitIdle(turn, battles);
    return;
  }
  const isOwed = (player: PlayerId): boolean => challengersOf(turn, player).length === 0;
  const phase = {
    orders: challenges,
    slot: slot.at("challenges"),
    what: PHASES.challenges.what,
    players: inPlay(turn),
    isOwed,
  };
  eachPlayer(turn, phase, (player, order) =>
    turn.carryOut(player, order, () => {
      const { target } = order;
      if (!rivalsOf(turn, player).includes(target)) refuse(order.slot, eventSays.notARival({ player: target }));
      turn.forbid(order.slot, challengeObjection(turn, player, target));
      challenge(turn, player, target);
    }),
  );
}

/** Rule 9, where `challenges` is left out. What is wrong with each is given with the battle that implies it. */
export function implyChallenges(turn: Turn): Map<BattleOrder, Phrase> {
  const objections = new Map<BattleOrder, Phrase>();
  if (turn.orders.challenges) return objections;
  for (const player of inPlay(turn)) {
    const battle = turn.orders.battles?.find((order) => isOfTheYear(order) && order.attacker.includes(player));
    if (!battle || battle.defender.includes(player)) continue;
    const objection = challengeObjection(turn, player, battle.defender[0]);
    if (objection) objections.set(battle, says.implied({ objection }));
    challenge(turn, player, battle.defender[0]);
  }
  return objections;
}

/** Marks the standing challenges that a battle answers, and says whether there was one. */
export function answer(turn: Turn, sides: Sides): boolean {
  const isAnswered = ({ challenger, target, isFought }: Challenge): boolean =>
    !isFought && everyoneIn(sides).includes(challenger) && opponentsOf(sides, challenger).includes(target);
  const answered = turn.state.year.challenges.filter(isAnswered);
  for (const one of answered) one.isFought = true;
  return answered.length > 0;
}
