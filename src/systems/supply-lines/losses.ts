import { type Addend, EVERYONE, field, NEWS, read, refuse, type Slot } from "../../kit.ts";
import { remove, unitAt } from "./armies.ts";
import { pointsOf, shortagesOf } from "./composition.ts";
import type { Army, Turn } from "./game.ts";
import { says } from "./messages/armies.ts";

/** Points taken off the unit that `text` names. */
type Loss = Addend & { readonly text: string };

/** Points written under the names of an army's units, none of them more than the unit has. */
export function tally(army: Army, entries: readonly Slot[]): Loss[] {
  const terms = entries.map((entry) => {
    const { name, points } = unitAt(army, entry.asKey());
    const amount = read(field.count, entry);
    return amount > points ? refuse(entry, says.overdrawn({ name, points, amount })) : { text: name, amount };
  });
  return terms.sort((a, b) => (a.text < b.text ? -1 : 1));
}

/** Rule 6. */
export function weaken(army: Army, losses: readonly Loss[]): void {
  for (const { text: name, amount } of losses) {
    const unit = army.units.get(name);
    if (unit && unit.points > amount) army.units.set(name, { ...unit, points: unit.points - amount });
    else army.units.delete(name);
  }
}

/** Rule 4: after losses, only the minimums count. */
export function dissolveIfBroken(turn: Turn, army: Army): void {
  const faults = shortagesOf(turn.tables, army);
  if (faults.length === 0 && army.units.size > 0) return;
  const values = { army: army.name, points: pointsOf(army), faults };
  turn.tell([army.owner], (army.units.size > 0 ? says.dissolved : says.wipedOut)(values));
  remove(turn, army);
}

/** All can see that an army is gone. Why is its player's secret, so the words are the same whatever the cause. */
export function announceVanished(turn: Turn, armies: readonly Army[]): void {
  for (const { name, owner, at } of armies.filter((army) => !turn.state.armies.includes(army))) {
    turn.tell(EVERYONE, says.vanished({ army: name, player: owner, hex: at }), {
      draws: { markers: [{ at, icon: "slain", player: owner }] },
      headline: { weight: NEWS.great, text: says.vanishedHeadline({ army: name }) },
    });
  }
}
