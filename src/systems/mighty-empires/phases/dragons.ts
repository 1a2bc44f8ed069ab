import { EVERYONE, LIMITS, NEWS, type PlaceId, type PlayerId, pick, refuse, rollFor, type Slot } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { says } from "../messages/winter.ts";
import { atLeast, imperil } from "../perils.ts";

/** A hex for each dragon, each touching the one before. */
function flightOf(turn: Turn, slot: Slot, lair: PlaceId, dragons: number): PlaceId[] | undefined {
  if (slot.items().length > dragons) refuse(slot, says.tooManyLandings({ dragons, given: slot.items().length }));
  const flight: PlaceId[] = [];
  while (flight.length < dragons) {
    const at = pick(
      turn,
      slot.items()[flight.length] ?? slot.at(flight.length),
      turn.map.neighbours(flight.at(-1) ?? lair),
      says.theLanding({ number: flight.length + 1, dragons }),
    );
    if (at === undefined) return undefined;
    flight.push(at);
  }
  return flight;
}

export function wakeDragons(turn: Turn, _: PlayerId, slot: Slot): void {
  const { year } = turn.state;
  const mountains = turn.map.ids.filter((at) => turn.hex(at).terrain === "mountain");
  if (year.scorched || mountains.length === 0) {
    turn.tell(EVERYONE, year.scorched ? says.dragonsSpent() : says.noLair());
    return;
  }
  const woken = rollFor(turn, slot.at("dragons"), turn.tables.winter.dragons, {
    what: says.theDragons(),
    wants: undefined,
  });
  // Waived, they sleep on; a die that is only missing must not wake them twice.
  if (woken || turn.isInDoubt(turn.actors)) year.scorched = new Set();
  const lair = woken && pick(turn, slot.at("lair"), mountains, says.theLair());
  const flight = woken && lair && flightOf(turn, slot.at("land"), lair, Math.min(woken.amount, LIMITS.dice));
  if (!woken || !lair || !flight) return;
  year.scorched = new Set(flight);
  const hexes = turn.map.sorted(year.scorched);
  turn.tell(EVERYONE, says.dragons({ count: flight.length, lair, hex: hexes }), {
    dice: woken.dice,
    headline: { weight: NEWS.great, text: says.dragonsHeadline({ hex: lair }) },
    draws: { paths: [{ kind: "flight", hexes: [lair, ...flight] }], markers: [{ at: lair, icon: "dragon" }] },
  });
  turn.needsNoDice(slot.at("effect"), says.nothingToBurn());
  for (const at of hexes) {
    const dice = flight.filter((landing) => landing === at).length;
    imperil(turn, turn.hex(at), slot.at("effect").at(at), {
      cause: says.dragonFire(),
      fallsOn: atLeast(turn.tables.winter["dragon-fire"]),
      dice,
    });
  }
}
