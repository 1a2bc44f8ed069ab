import { diceSlotOf, EVERYONE, NEWS, type PlayerId, type RollOff, rollOff, type Slot } from "../../../kit.ts";
import { doubtIfUnsure, leaveUnsure } from "../doubts.ts";
import { D10, type Piece, profileOf, type Turn } from "../game.ts";
import { says } from "../messages/fight.ts";
import { pieceName } from "../names.ts";
import { foeAt, kill, piecesAt, piecesOf } from "../pieces.ts";
import { WIZARD } from "../tables.ts";

const strengthOf = (turn: Turn, kind: string): number => profileOf(turn, kind).strength;

/** The chance that one kind of piece kills another, ties being rolled again. */
export function oddsAgainst(turn: Turn, kind: string, foe: string): number {
  const edge = strengthOf(turn, kind) - strengthOf(turn, foe);
  const faces = Array.from({ length: D10.sides }, (_, face) => face);
  const margins = faces.flatMap((own) => faces.map((other) => own + edge - other)).filter((margin) => margin !== 0);
  return margins.filter((margin) => margin > 0).length / margins.length;
}

function report(turn: Turn, victor: Piece, victim: Piece, { rolls, outcome }: RollOff): void {
  const totalOf = ({ owner, kind }: Piece): number => (rolls.get(owner)?.at(-1)?.total ?? 0) + strengthOf(turn, kind);
  const values = { victor: pieceName(turn, victor), victim: pieceName(turn, victim), hex: victim.at };
  const sides = { winner: victor.owner, loser: victim.owner };
  const isRolled = outcome === "rolled";
  const strengths = { strong: strengthOf(turn, victor.kind), weak: strengthOf(turn, victim.kind) };
  const text = isRolled
    ? says.killed({ ...values, ...strengths, high: totalOf(victor), low: totalOf(victim) })
    : says.killedUnrolled(values);
  turn.tell(EVERYONE, text, {
    players: [victor.owner, victim.owner],
    dice: [victor, victim].flatMap(({ owner }) => rolls.get(owner) ?? []),
    odds: isRolled ? oddsAgainst(turn, victor.kind, victim.kind) : undefined,
    draws: { markers: [{ at: victim.at, icon: "slain", player: victim.owner }] },
    headline:
      victim.kind === WIZARD
        ? { weight: NEWS.great, text: says.wizardFalls(values) }
        : { weight: NEWS.small, text: says.animateFalls({ ...values, ...sides }) },
  });
}

function fight(turn: Turn, own: Piece, foe: Piece, slot: Slot): void {
  const pieceOf = (player: PlayerId | undefined): Piece => (player === own.owner ? own : foe);
  const players = [own.owner, foe.owner];
  turn.acceptDice(diceSlotOf(slot));
  const result = rollOff(turn, {
    slot,
    players,
    sides: D10.sides,
    what: says.theFight({ hex: own.at }),
    bonusOf: (player) => strengthOf(turn, pieceOf(player).kind),
  });
  if (result.outcome === "unsettled") {
    turn.doubt(players);
    leaveUnsure(turn, [own.at]);
    return;
  }
  const victim = pieceOf(result.ranked[1]);
  kill(turn, victim);
  report(turn, pieceOf(result.ranked[0]), victim, result);
}

/** Rule 4, in map order. */
export function fightAll(turn: Turn, player: PlayerId): void {
  const slot = turn.orders.slot.at("orders").at(player).at("fight");
  turn.needsNoDice(slot, says.noFight({ player }));
  for (const at of turn.map.sorted(new Set(piecesOf(turn, player).map((piece) => piece.at)))) {
    const [own, foe] = [piecesAt(turn, at).find(({ owner }) => owner === player), foeAt(turn, player, at)];
    doubtIfUnsure(turn, player, [at]);
    if (own && foe && !turn.state.round.unsure.has(at)) fight(turn, own, foe, slot.at(at));
  }
}
