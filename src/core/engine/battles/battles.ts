import { keyed, list, type Mapped, someOf } from "../../input/fields/collections.ts";
import { date } from "../../input/fields/dates.ts";
import { read, refined, refuse } from "../../input/fields/field.ts";
import { flag, hex, player, positive, reference, text } from "../../input/fields/values.ts";
import { things } from "../../input/messages/values.ts";
import type { Slot } from "../../input/slot.ts";
import type { Term } from "../../input/words/spelling.ts";
import type { Phrase, Value } from "../../language/phrase.ts";
import type { PlaceId } from "../../map/topology.ts";
import type { Addend } from "../events.ts";
import { says } from "../messages/battles.ts";
import { mention } from "../messages/mention.ts";
import type { PlayerId } from "../world.ts";

const team = someOf(player, things.player);

/** One player names the side that won. So may several, and `checkBattle` sees that they are allies. */
const winningSide = refined(team, ([first]) => first);

/** What any battle may have. A system adds `attacker`, `defender`, its words for `result`, and its own keys. */
export const battleKeys = {
  winner: winningSide,
  "from-turn": positive,
  forfeit: flag,
  title: text,
  date,
  at: hex,
  report: list(reference),
  "played-by": keyed(player, text),
};
export type BattleKeys = Mapped<Record<never, never>, typeof battleKeys> & { readonly result?: string };

/** The results that no side wins. */
export const UNDECIDED = {
  draw: { en: "draw", fr: "match nul", also: ["nul", "égalité"] },
  unplayed: { en: "unplayed", fr: "non jouée", also: ["non joué"] },
  postponed: { en: "postponed", fr: "reportée", also: ["reporté", "remise", "ajournée"] },
} as const satisfies Record<string, Term>;

export const isUndecided = (result: string | undefined): result is keyof typeof UNDECIDED =>
  result !== undefined && Object.hasOwn(UNDECIDED, result);

export interface Sides {
  readonly attackers: readonly PlayerId[];
  readonly defenders: readonly PlayerId[];
  /** The sides of a battle in which nobody attacks. `attackers` is then the first of them, and `defenders` all the rest. */
  readonly between?: readonly (readonly PlayerId[])[];
}

export interface Outcome {
  readonly outcome: "won" | "draw" | "unplayed" | "postponed" | "awaited";
  /** In campaign order. */
  readonly winners: readonly PlayerId[];
  /** A draw between some of several sides has losers too. */
  readonly losers: readonly PlayerId[];
}

/** One player's part in a battle, as the public may know it. */
export interface Army {
  readonly points?: number | undefined;
  readonly working?: readonly Addend[];
  readonly effects?: readonly Value[];
}

export interface Battle extends Sides, Outcome {
  /** Absent for a fixture that the file does not list yet. */
  readonly keys?: Omit<BattleKeys, "winner"> | undefined;
  readonly at?: PlaceId | undefined;
  /** Where the system has a better name than "A against B". */
  readonly title?: Value | undefined;
  /** Of a battle that was won, if it says more than "Victory". */
  readonly result?: Value | undefined;
  /** By side, the attackers' first. */
  readonly score?: readonly number[] | undefined;
  readonly armies?: ReadonlyMap<PlayerId, Army>;
  readonly terms?: readonly Value[];
  /** What `chronicle state` shows beside its winners. A battle without this is left out of the state. */
  readonly state?: object | undefined;
  /** Of one that is postponed: what its system will need to settle it, as plain data. */
  readonly stakes?: unknown;
  /** The postponed battle that it settles. Looked up by `from-turn`, if the system has not done so. */
  readonly resumes?: Postponed | undefined;
}

/** A battle that its own turn went on without. It is plain data, and all but its stakes are public. */
export interface Postponed<Stakes = unknown> {
  readonly turn: number;
  /** Its number in that turn. */
  readonly number: number;
  /** The later turns that put it off again. */
  readonly again: readonly number[];
  readonly battle: Omit<Battle, "keys" | "stakes" | "resumes">;
  /** What its system must remember of that turn. */
  readonly stakes: Stakes;
  readonly closed?: { readonly turn: number; readonly how: "settled" | "calledOff" };
}

/** The sides of a battle between two players. */
export const duelOf = ({ attacker, defender }: Readonly<Record<"attacker" | "defender", PlayerId>>): Sides => ({
  attackers: [attacker],
  defenders: [defender],
});

export const everyoneIn = ({ attackers, defenders }: Sides): PlayerId[] => [...attackers, ...defenders];

export const sidesIn = ({ attackers, defenders, between }: Sides): readonly (readonly PlayerId[])[] =>
  between ?? [attackers, defenders];

export const opponentsOf = (sides: Sides, id: PlayerId): readonly PlayerId[] =>
  sidesIn(sides).flatMap((side) => (side.includes(id) ? [] : side));

/** "A against B and C against D". */
export const lineUpOf = (sides: Sides): Phrase =>
  sidesIn(sides)
    .map((side) => mention.player({ player: side }))
    .reduce((one, other) => says.versus({ one, other }));

/** Refuses entries, under one of a battle's keys, for players who are not in it. */
export function checkFighters(slot: Slot, ids: Iterable<PlayerId> | undefined, sides: Sides): void {
  for (const id of ids ?? []) {
    if (!everyoneIn(sides).includes(id)) refuse(slot.at(id), says.notInBattle({ player: id }));
  }
}

export const undecided = (outcome: Exclude<Outcome["outcome"], "won">): Outcome => ({
  outcome,
  winners: [],
  losers: [],
});

function checkAllies(slot: Slot, sides: Sides): void {
  const [first, ...others] = read(team, slot);
  for (const id of others) {
    if (!everyoneIn(sides).includes(id)) refuse(slot, says.notInBattle({ player: id }));
    if (opponentsOf(sides, first).includes(id)) refuse(slot, says.foesBothWin({ player: [first, id] }));
  }
}

/** Refuses what makes no sense in a battle, however it was scored. */
export function checkBattle(keys: BattleKeys, sides: Sides): void {
  const { slot, winner, result } = keys;
  const twice = sides.attackers.find((id) => sides.defenders.includes(id));
  if (twice !== undefined) refuse(slot.at("defender"), says.bothSides({ player: twice }));
  checkFighters(slot.at("played-by"), keys["played-by"]?.keys(), sides);
  if (winner !== undefined && !everyoneIn(sides).includes(winner)) {
    refuse(slot.at("winner"), says.notInBattle({ player: winner }));
  }
  if (winner !== undefined && slot.at("winner").node?.kind === "list") checkAllies(slot.at("winner"), sides);
  if (winner !== undefined && isUndecided(result)) {
    refuse(slot.at("result"), says.nobodyWins({ result: UNDECIDED[result] }));
  }
}

/** The result in a word or two. */
export function resultOf({ outcome, result, keys }: Battle): Value {
  if (outcome === "awaited") return says.toBePlayed();
  if (outcome !== "won") return UNDECIDED[outcome];
  return keys?.forfeit ? says.forfeit() : (result ?? says.victory());
}

/** The result in a sentence. */
export function verdictOf(battle: Battle): Phrase {
  const { outcome, winners, losers, attackers, defenders, result, keys } = battle;
  const level = everyoneIn(battle).filter((player) => !losers.includes(player));
  if (outcome === "draw" && losers.length > 0) return says.drawAhead({ level, losers });
  if (outcome !== "won" && sidesIn(battle).length > 2) return says[`${outcome}Among`]({ sides: lineUpOf(battle) });
  if (outcome !== "won") return says[outcome]({ attackers, defenders });
  if (keys?.forfeit) return says.conceded({ winners, losers });
  return result ? says.beatBy({ winners, losers, result }) : says.beat({ winners, losers });
}
