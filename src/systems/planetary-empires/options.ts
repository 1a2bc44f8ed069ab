import type { Option, PlaceId, PlayerId, Value } from "../../kit.ts";
import { newRound, type Turn } from "./game.ts";
import { holdingsOf } from "./land.ts";
import { says } from "./messages/options.ts";
import { PHASES } from "./messages/terms.ts";
import { type Attack, targetObjection, turnObjection } from "./phases/attacks.ts";
import { captureObjection, loserTo, targetOf } from "./phases/conquest.ts";
import { needText, oddsOf, prospectOf, prospectText } from "./prospects.ts";

/** Every hex that a player could attack, in map order. */
export function targetsOf(turn: Turn, attacker: PlayerId): Attack[] {
  return [...turn.world.land.values()]
    .flatMap(({ at, owner }) => (owner === undefined || owner === attacker ? [] : [{ attacker, defender: owner, at }]))
    .filter((attack) => !targetObjection(turn, attack));
}

/** What each hex that a player could attack would take to capture. */
export function costsOf(turn: Turn, player: PlayerId): { at: PlaceId; text: Value }[] {
  // Once a turn is over, its special hexes and its tries no longer count.
  const { round } = turn.state;
  if (!turn.isOpen) turn.state.round = newRound();
  const holdings = holdingsOf(turn, player);
  const costs = targetsOf(turn, player).map(({ at, defender: loser }) => {
    const prospect = prospectText(turn, prospectOf(turn, player, holdings, turn.hex(at)));
    return { at, text: says.cost({ loser, prospect }) };
  });
  turn.state.round = round;
  return costs;
}

/** The attacks that a player may still declare, and the captures that their wins allow. */
export function optionsOf(turn: Turn, player: PlayerId): Option[] {
  const battles = turn.orders.battles ?? [];
  const holdings = holdingsOf(turn, player);
  const chances = (at: PlaceId, isMoral = false): Pick<Option, "cost" | "odds"> => {
    const prospect = prospectOf(turn, player, holdings, turn.hex(at), isMoral);
    return { cost: needText(turn, prospect), odds: oddsOf(turn, prospect) };
  };
  const attacks = (turnObjection(turn, player, battles) ? [] : targetsOf(turn, player)).map(({ defender, at }) => ({
    phase: PHASES.attacks,
    order: `- { attacker: ${player}, defender: ${defender}, at: ${at} }`,
    text: says.attack({ target: defender, hex: at }),
    ...chances(at),
  }));
  const captures = battles
    .filter(
      (battle) =>
        battle.winner === player && battle.capture !== "pass" && !(battle.capture && targetOf(player, battle)),
    )
    .flatMap((battle) =>
      turn
        .hexesOf(loserTo(player, battle))
        .filter(({ at }) => !captureObjection(turn, player, battle, at))
        .map(({ at }) => ({
          phase: PHASES.conquest,
          order: `capture: { hex: ${at} }`,
          text: says.capture({ hex: at }),
          ...chances(at, battle.result === "moral"),
        })),
    );
  return [...attacks, ...captures];
}
