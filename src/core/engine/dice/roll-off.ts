import type { Roll } from "../../chronicle/words.ts";
import { diceAt } from "../../input/fields/dice.ts";
import type { Slot } from "../../input/slot.ts";
import type { Value } from "../../language/phrase.ts";
import type { Context } from "../context.ts";
import { says } from "../messages/dice.ts";
import type { PlayerId } from "../world.ts";
import { diceSlotOf, drawnByMachine, lacksDice, rollFrom } from "./dice.ts";

interface Contest {
  readonly slot: Slot;
  readonly players: readonly PlayerId[];
  readonly sides: number;
  /** To follow "for": "the initiative". */
  readonly what: Value;
  /** Whether ties below first place are left as they fall. */
  readonly isForFirstOnly?: boolean;
  /** How many get through, where only that matters, and not their order. */
  readonly room?: number;
  /** What some players count as in the first round, without rolling. Their dice are those of the ties. */
  readonly counted?: ReadonlyMap<PlayerId, number>;
  readonly bonusOf?: (player: PlayerId) => number;
}

export interface RollOff {
  /** The winner first. Where dice are missing or waived, campaign order stands in. */
  readonly ranked: PlayerId[];
  readonly rolls: ReadonlyMap<PlayerId, Roll[]>;
  readonly outcome: "rolled" | "waived" | "unsettled";
}

const writtenBy = (player: PlayerId, { slot }: Contest): (number | "waived")[] => diceAt(diceSlotOf(slot.at(player)));

/** Which of a player's dice is that of a round. */
const indexOf = ({ counted }: Contest, player: PlayerId, round: number): number =>
  round - (counted?.has(player) ? 1 : 0);

function sitsOut(turn: Context, contest: Contest, player: PlayerId, round: number): boolean {
  const [dice, index] = [writtenBy(player, contest), indexOf(contest, player, round)];
  return dice.slice(0, index + 1).includes("waived") || (dice.length <= index && turn.forgoesDice(player));
}

/** One player's die in one round: nothing, if it is missing or wrong. */
function dieOf(turn: Context, contest: Contest, player: PlayerId, round: number): Roll | undefined {
  const slot = contest.slot.at(player);
  const die = { count: 1, sides: contest.sides };
  const ask = { what: says.rollOff({ player, what: contest.what }), player, wants: "high" } as const;
  const faces = diceAt(slot);
  const index = indexOf(contest, player, round);
  const face = faces[index];
  if (typeof face !== "number") return lacksDice(turn, slot, die, ask);
  const rolled = rollFrom(turn, slot, [face], die, ask);
  if (rolled && index < faces.length - drawnByMachine(turn, slot)) delete rolled.byMachine;
  return rolled;
}

/** Marks the contest's dice as asked for, and warns of those that are left once every tie is broken. */
function accountForDice(turn: Context, contest: Contest, { ranked, rolls, outcome }: RollOff): void {
  turn.acceptDice(contest.slot);
  for (const player of turn.inCampaignOrder(ranked)) {
    const slot = contest.slot.at(player);
    turn.acceptDice(slot);
    const hasSurplus = outcome === "rolled" && writtenBy(player, contest).length > (rolls.get(player)?.length ?? 0);
    if (hasSurplus) turn.warn(slot, says.unused({ because: says.noTieLeft() }), [player]);
  }
}

/** Of the first places, those that are not kept by someone who did not roll. */
const seatsLeft = (tied: readonly PlayerId[], rollers: readonly PlayerId[], room: number): number =>
  tied.slice(0, room).filter((player) => rollers.includes(player)).length;

/** Each rolls one die, the highest wins, and those who tie roll again. */
export function rollOff(turn: Context, contest: Contest): RollOff {
  const { what, isForFirstOnly, bonusOf = () => 0 } = contest;
  const rolls = new Map<PlayerId, Roll[]>();
  const hitches = new Set<RollOff["outcome"]>();

  function scoreOf(player: PlayerId, round: number): number | undefined {
    if (round === 0 && contest.counted?.has(player)) return contest.counted.get(player);
    const rolled = dieOf(turn, contest, player, round);
    if (!rolled) return undefined;
    rolls.set(player, [...(rolls.get(player) ?? []), rolled]);
    return rolled.total + bonusOf(player);
  }

  function rank(tied: readonly PlayerId[], round: number, room: number | undefined): PlayerId[] {
    const isMoot = room !== undefined && (room <= 0 || room >= tied.length);
    if (tied.length < 2 || isMoot) return [...tied];
    const rollers = tied.filter((player) => !sitsOut(turn, contest, player, round));
    if (rollers.length < tied.length) {
      hitches.add("waived");
      // Whoever did not roll keeps their place in campaign order, and the others' dice fill the rest.
      const others = rank(rollers, round, room && seatsLeft(tied, rollers, room));
      return tied.flatMap((player) => (rollers.includes(player) ? others.splice(0, 1) : player));
    }
    const scores = tied.map((player) => scoreOf(player, round));
    if (!scores.every((score) => score !== undefined)) {
      hitches.add("unsettled");
      return [...tied];
    }
    const levels = [...new Set(scores)].sort((a, b) => b - a);
    return levels.flatMap((level, index) => {
      const group = tied.filter((_, at) => scores[at] === level);
      const ahead = scores.filter((score) => score > level).length;
      return isForFirstOnly && index > 0 ? group : rank(group, round + 1, room && room - ahead);
    });
  }

  const ranked = rank(turn.inCampaignOrder(contest.players), 0, contest.room);
  const outcome = (["unsettled", "waived"] as const).find((hitch) => hitches.has(hitch)) ?? "rolled";
  if (ranked.length > 1) accountForDice(turn, contest, { ranked, rolls, outcome });
  if (outcome === "waived") turn.tell(turn.audience, says.rollOffWaived({ what }), { departure: "waived" });
  return { ranked, rolls, outcome };
}
