import type { Roll } from "../chronicle/words.ts";
import { diceAt } from "../input/dice.ts";
import type { Place } from "../input/place.ts";
import type { Value } from "../language/phrase.ts";
import { drawnByMachine, holderOf, lacksDice, rollFrom } from "./dice.ts";
import { says } from "./messages/dice.ts";
import type { Game } from "./system.ts";
import type { Turn } from "./turn.ts";
import type { PlayerId } from "./world.ts";

export interface Contest {
  readonly place: Place;
  readonly players: readonly PlayerId[];
  readonly sides: number;
  /** To follow "for": "the initiative". */
  readonly what: Value;
  /** Whether ties below first place are left as they fall. */
  readonly isForFirstOnly?: boolean;
  readonly bonusOf?: (player: PlayerId) => number;
}

export interface RollOff {
  /** The winner first. Where dice are missing or waived, campaign order stands in. */
  readonly ranked: PlayerId[];
  readonly rolls: ReadonlyMap<PlayerId, Roll[]>;
  readonly outcome: "rolled" | "waived" | "unsettled";
}

/** Each rolls one die, the highest wins, and those who tie roll again. */
export function rollOff<G extends Game>(turn: Turn<G>, contest: Contest): RollOff {
  const { place, sides, what, isForFirstOnly, bonusOf = () => 0 } = contest;
  const players = turn.inCampaignOrder(contest.players);
  const rolls = new Map<PlayerId, Roll[]>();
  const die = { count: 1, sides };
  let outcome: RollOff["outcome"] = "rolled";

  const written = (player: PlayerId): (number | "waived")[] => diceAt(holderOf(place.at(player)));
  const isWaived = (player: PlayerId, round: number): boolean => {
    const numbers = written(player);
    return numbers.slice(0, round + 1).includes("waived") || (numbers.length <= round && turn.isAbsent(player));
  };

  function scoreOf(player: PlayerId, round: number): number | undefined {
    const at = place.at(player);
    const numbers = diceAt(at) as number[];
    const ask = { what: says.rollOff({ player, what }), player, wants: "high" } as const;
    const face = numbers[round];
    const rolled = face === undefined ? lacksDice(turn, at, die, ask) : rollFrom(turn, at, [face], die, ask);
    if (!rolled) return undefined;
    if (round < numbers.length - drawnByMachine(turn, at)) delete rolled.byMachine;
    rolls.set(player, [...(rolls.get(player) ?? []), rolled]);
    return rolled.total + bonusOf(player);
  }

  function rank(tied: readonly PlayerId[], round: number): PlayerId[] {
    if (tied.length < 2) return [...tied];
    const rollers = tied.filter((player) => !isWaived(player, round));
    if (rollers.length < tied.length) {
      // Whoever did not roll keeps their place in campaign order, and the others' dice fill the rest.
      if (outcome === "rolled") outcome = "waived";
      const others = rank(rollers, round);
      return tied.map((player) => (rollers.includes(player) ? (others.shift() as PlayerId) : player));
    }
    const scores = tied.map((player) => scoreOf(player, round));
    if (scores.includes(undefined)) {
      outcome = "unsettled";
      return [...tied];
    }
    const levels = [...new Set(scores as number[])].sort((a, b) => b - a);
    return levels.flatMap((level, index) => {
      const group = tied.filter((_, at) => scores[at] === level);
      return isForFirstOnly && index > 0 ? group : rank(group, round + 1);
    });
  }

  const ranked = rank(players, 0);
  if (players.length > 1) turn.asked.add(place);
  for (const player of players.length > 1 ? players : []) {
    turn.asked.add(place.at(player));
    const surplus = outcome === "rolled" && written(player).length > (rolls.get(player)?.length ?? 0);
    if (surplus) turn.warn(place.at(player), says.unused({ because: says.noTieLeft() }), [player]);
  }
  if ((outcome as string) === "waived") turn.tell(turn.audience, says.rollOffWaived({ what }), { departure: "waived" });
  return { ranked, rolls, outcome };
}
