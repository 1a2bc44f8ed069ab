import {
  EVERYONE,
  isOnTime,
  isUndecided,
  type Phrase,
  type PlaceId,
  type PlayerId,
  refuse,
  tiers,
} from "../../../kit.ts";
import type { Turn } from "../game.ts";
import type { BattleOrder, CaptureOrder } from "../keys.ts";
import { has, isSpecial, sizeOf } from "../land.ts";
import { says } from "../messages/conquest.ts";
import { tryCapture } from "./capture.ts";

/** A win, or a fixture that may yet be one: a player's right to one try. */
export interface Claim {
  readonly player: PlayerId;
  readonly battle: BattleOrder;
  readonly number: number;
}

export const loserTo = (player: PlayerId, { attacker, defender }: BattleOrder): PlayerId =>
  player === attacker ? defender : attacker;

export const captureIn = ({ capture }: BattleOrder): CaptureOrder | undefined =>
  capture === "pass" ? undefined : capture;

export const targetOf = (player: PlayerId, battle: BattleOrder): PlaceId | undefined =>
  captureIn(battle)?.hex ?? (player === battle.attacker ? battle.at : undefined);

/** Rule 8: an attacker tries the hex fought over, and a defender any of the attacker's. */
export function captureObjection(turn: Turn, player: PlayerId, battle: BattleOrder, hex: PlaceId): Phrase | undefined {
  const { attacker, at } = battle;
  if (player === attacker) return hex === at ? undefined : says.otherHex({ hex: at });
  return turn.hex(hex).owner === attacker ? undefined : says.notTheAttackers({ hex, loser: attacker });
}

/** The attacker of a postponed battle has nothing to win from a defender who no longer holds its hex. */
export const isMoot = (turn: Turn, battle: BattleOrder): boolean =>
  !isOnTime(battle) && battle.winner === battle.attacker && turn.hex(battle.at).owner !== battle.defender;

/** Judged with its battle, before any capture, so that `allow` on either keeps it. */
export function checkCapture(turn: Turn, battle: BattleOrder): void {
  const { winner: player, result } = battle;
  const capture = captureIn(battle);
  if (!capture || isMoot(turn, battle)) return;
  const { slot, allow } = capture;
  if (player === undefined) {
    if (isUndecided(result)) refuse(slot, says.noWinner());
    return;
  }
  const [hex, loser] = [targetOf(player, battle), loserTo(player, battle)];
  if (hex === undefined) {
    if (sizeOf(turn, loser) === 0) refuse(slot, says.nothingToTake({ loser }));
    return;
  }
  if (isSpecial(turn, hex)) refuse(slot.at("hex"), says.neverCaptured({ hex }));
  if (turn.hex(hex).owner === player) refuse(slot.at("hex"), says.alreadyTheirs({ hex, player }));
  const check = (): void => turn.forbid(slot.at("hex"), captureObjection(turn, player, battle, hex));
  if (allow === undefined) check();
  else turn.carryOut(player, { slot, allow }, check);
}

/** What earlier tries, still to be settled, may yet change. */
class Suspense {
  readonly #players = new Set<PlayerId>();
  readonly #hexes = new Set<PlaceId | undefined>();

  add({ player, battle }: Claim): void {
    this.#players.add(battle.attacker).add(battle.defender);
    this.#hexes.add(targetOf(player, battle));
  }

  /** An open turn publishes no result that may change. A faulty one only needs to know which dice to ask for. */
  holdsUp(turn: Turn, { attacker, defender }: BattleOrder, hex: PlaceId): boolean {
    const generators = turn.map.neighbours(hex).filter((at) => has(turn.hex(at), "shield-generator"));
    if (!turn.isOpen) return [hex, ...generators].some((at) => this.#hexes.has(at));
    const { isRanked, undecided } = turn.state.round;
    return !isRanked || undecided.length > 0 || this.#players.has(attacker) || this.#players.has(defender);
  }
}

/** Says whether the claim is settled. `owners` are those of before any capture. */
function settleClaim(
  turn: Turn,
  { player, battle }: Claim,
  owners: ReadonlyMap<PlaceId, unknown>,
  suspense: Suspense,
): boolean {
  const [capture, hex, loser] = [captureIn(battle), targetOf(player, battle), loserTo(player, battle)];
  if (battle.winner === undefined) return false;
  if (!capture) {
    const isOwed = turn.isOpen && !battle.capture && !turn.isAbsent(player) && sizeOf(turn, loser) > 0;
    if (isOwed) turn.await(player, { slot: battle.slot.at("capture"), what: says.aCapture({ loser }) });
    return !(isOwed && turn.keepsQueue);
  }
  const { slot } = capture;
  if (hex === undefined) {
    const candidates = [...owners].flatMap(([at, owner]) => (owner === loser ? [at] : []));
    turn.lacks({ kind: "decision", slot: slot.at("hex"), what: says.theTarget({ loser }), candidates });
    return false;
  }
  if (suspense.holdsUp(turn, battle, hex)) {
    if (turn.isOpen) turn.lacks({ kind: "result", slot, what: says.heldUp({ hex }) });
    return false;
  }
  if (turn.hex(hex).owner === owners.get(hex)) {
    return tryCapture(turn, player, turn.hex(hex), battle.result === "moral", slot);
  }
  turn.needsNoDice(slot, says.hasLapsed());
  turn.tell(EVERYONE, says.lapsed({ player, hex, loser }));
  return true;
}

function giveUp(turn: Turn, { player, battle }: Claim): void {
  turn.needsNoDice(battle.slot.at("capture"), says.hasLapsed());
  turn.tell(EVERYONE, says.changedHands({ player, hex: battle.at }));
}

/** A fault may be all that kept a try from being made. */
function spareDice(turn: Turn): void {
  for (const { slot } of turn.orders.battles ?? [])
    for (const key of ["roll", "shield"]) turn.acceptDice(slot.at("capture").at(key));
}

/** Rule 8: the fewest hexes first, ties by initiative, and each player's own in file order. */
export function conquer(turn: Turn, claims: readonly Claim[]): void {
  const owners = new Map(Array.from(turn.world.land.values(), ({ at, owner }) => [at, owner]));
  const players = tiers(turn.world.order, (player) => [-sizeOf(turn, player)]).flat();
  const suspense = new Suspense();
  const moot = claims.filter(({ battle }) => isMoot(turn, battle));
  // After a fault, it is not known which try for a hex comes first, nor whether the others lapse.
  const isInDoubt = turn.hasErrors;
  for (const claim of players.flatMap((player) => claims.filter((one) => one.player === player))) {
    const { player, battle, number } = claim;
    const { slot, notes } = (battle.winner !== undefined && captureIn(battle)) || {};
    const hex = targetOf(player, battle);
    if (isInDoubt && claims.some((other) => other !== claim && targetOf(other.player, other.battle) === hex)) continue;
    const play = (): void => {
      if (moot.includes(claim)) giveUp(turn, claim);
      else if (!settleClaim(turn, claim, owners, suspense)) suspense.add(claim);
    };
    turn.carryOut(player, slot && notes ? { slot, notes } : undefined, play, { battle: number });
  }
  if (turn.hasErrors) spareDice(turn);
}
