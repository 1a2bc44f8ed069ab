import { known, type PlayerId, type Slot, type Value } from "../../kit.ts";
import type { Army, Purse, Treasury, Turn } from "./game.ts";
import { says } from "./messages/supply.ts";

export const newPurse = (held = 0): Purse => ({ held, lines: [] });

export const treasuryOf = (turn: Turn, player: PlayerId): Treasury => known(turn.state.treasuries, player);

export function credit(purse: Purse, amount: number, text: Value): void {
  purse.held += amount;
  if (amount !== 0) purse.lines.push({ text, amount });
}

/** Takes as much of an amount as there is, and gives what was taken. */
export function draw(purse: Purse, amount: number, text: Value): number {
  const taken = Math.min(amount, purse.held);
  credit(purse, -taken, text);
  return taken;
}

/** What an order costs, and the words that its line of the account will have. */
interface Bill {
  readonly slot: Slot;
  readonly cost: number;
  readonly what: Value;
}

/** A mistake that is kept quotes the purse, so only its owner hears of it, or those of `audience`. */
export function spend(turn: Turn, player: PlayerId, key: keyof Treasury, bill: Bill, audience = [player]): void {
  const { slot, cost, what } = bill;
  const purse = treasuryOf(turn, player)[key];
  const rule = (key === "supply" ? says.bankShort : says.crownsShort)({ what, cost, player, held: purse.held });
  credit(purse, -turn.spend(slot, cost, { player, name: key, held: purse.held, audience }, rule), what);
}

export const spendable = ({ reserve, march }: Army): number => Math.max(reserve.held - march.withheld, 0);

export function spendReserve(turn: Turn, army: Army, { slot, cost, what }: Bill): void {
  const { id, name, owner, reserve, march } = army;
  const held = spendable(army);
  const rule = (march.withheld > 0 ? says.mergedShort : says.reserveShort)({ what, cost, army: name, held });
  turn.spend(slot, cost, { player: owner, name: `reserve of ${id}`, held, audience: [owner] }, rule);
  draw(reserve, cost, what);
}
