import {
  EVERYONE,
  type Formula,
  type Hex,
  type PlayerId,
  type Roll,
  rollFor,
  type Slot,
  type Value,
} from "../../../kit.ts";
import { empireOf, fortunesOf, isUnder, type Turn } from "../game.ts";
import { demolish, inPlay, linksOf, rulesOn, settlementOn } from "../land.ts";
import { says } from "../messages/revenue.ts";
import { raceOf } from "../races.ts";
import { GOLD, pay } from "../treasury.ts";
import { barrenBecause, isHold, oreOf, tollOf } from "../yields.ts";

interface Payer {
  readonly hex: Hex;
  readonly formula: Formula;
  readonly slot: Slot;
}

/** A player's hexes that pay under one key, in map order. For those that cannot, it leaves the reason. */
function payersOf(
  turn: Turn,
  player: PlayerId,
  key: "mines" | "income" | "ports",
  formulaOf: (hex: Hex) => Formula | undefined,
): Payer[] {
  const isLinked = linksOf(turn, player);
  const reasonOf = (hex: Hex): Value | undefined => {
    if (fortunesOf(turn, player).hasFoolsGold) return says.foolsGold({ player });
    const isDry = key === "mines" && isUnder(turn, "drought", hex.at);
    return barrenBecause(turn, hex, isLinked) ?? (isDry ? says.dry({ hex: hex.at }) : undefined);
  };
  return turn.hexesOf(player).flatMap((hex) => {
    const formula = formulaOf(hex);
    if (!formula) return [];
    const slot = turn.orders.slot.at(key).at(hex.at);
    const because = reasonOf(hex);
    if (!because) return [{ hex, formula, slot }];
    turn.needsNoDice(slot, because);
    turn.tell(EVERYONE, says.paidNothing({ settlement: settlementOn(turn, hex), because }));
    return [];
  });
}

const allMatch = ([rolled]: readonly Roll[]): boolean =>
  rolled !== undefined && rolled.count > 1 && new Set(rolled.faces).size === 1;

function work(turn: Turn, player: PlayerId, { hex, formula, slot }: Payer, canRunOut: boolean): void {
  const settlement = settlementOn(turn, hex);
  const facesBecause = canRunOut ? says.mayRunOut() : undefined;
  const won = rollFor(turn, slot, formula, { what: settlement, affects: GOLD, facesBecause });
  if (!won) return;
  const values = { settlement, player, gold: won.amount };
  const details = { dice: won.dice, changes: pay(turn, player, won.amount) };
  if (canRunOut && allMatch(won.dice)) demolish(turn, hex, says.ranOut(values), details);
  else turn.tell(EVERYONE, says.paid(values), details);
}

/** Rule 6, and the income of the club's own buildings. */
export function workMines(turn: Turn): void {
  turn.needsNoDice(turn.orders.slot.at("mines"), says.noMine());
  turn.needsNoDice(turn.orders.slot.at("income"), says.noIncome());
  for (const player of inPlay(turn)) {
    turn.carryOut(player, undefined, () => {
      const incomes = payersOf(turn, player, "income", (hex) => rulesOn(turn, hex)?.income);
      for (const mine of payersOf(turn, player, "mines", (hex) => oreOf(turn, hex)))
        work(turn, player, mine, !isHold(turn, mine.hex));
      for (const payer of incomes) work(turn, player, payer, false);
    });
  }
}

function sufferPirates(turn: Turn, player: PlayerId, hex: Hex, dice: readonly Roll[]): void {
  const { ransom } = turn.tables.pirates;
  const values = { settlement: settlementOn(turn, hex), player, ransom };
  const draws = { markers: [{ at: hex.at, icon: "pirates" }] } as const;
  if (empireOf(turn, player).gold < ransom) demolish(turn, hex, says.sacked(values), { dice, draws });
  else turn.tell(EVERYONE, says.ransomed(values), { dice, draws, changes: pay(turn, player, -ransom) });
}

function collectTollsOf(turn: Turn, player: PlayerId): void {
  const never = raceOf(turn, player)["rerolls-ones"] ? { face: 1, because: says.noPirates({ player }) } : undefined;
  const raided: [Hex, Roll[]][] = [];
  for (const { hex, formula, slot } of payersOf(turn, player, "ports", (port) => tollOf(turn, port))) {
    const won = rollFor(turn, slot, formula, { what: says.thePort({ hex: hex.at }), affects: GOLD, never });
    if (!won) continue;
    if (won.dice.some(({ total }) => total <= turn.tables.pirates["strike-on"])) raided.push([hex, won.dice]);
    else
      turn.tell(EVERYONE, says.tolls({ hex: hex.at, player, gold: won.amount }), {
        dice: won.dice,
        changes: pay(turn, player, won.amount),
      });
  }
  // Whether the ransom can be paid depends on every die before it.
  if (!turn.isInDoubt([player], GOLD)) for (const [hex, dice] of raided) sufferPirates(turn, player, hex, dice);
}

/** Rule 7: paying ports first, then pirates in map order. */
export function collectTolls(turn: Turn): void {
  turn.needsNoDice(turn.orders.slot.at("ports"), says.noPort());
  for (const player of inPlay(turn)) turn.carryOut(player, undefined, () => collectTollsOf(turn, player));
}
