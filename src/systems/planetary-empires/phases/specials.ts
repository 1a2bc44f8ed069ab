import {
  EVERYONE,
  isExcused,
  known,
  type Phrase,
  type PlaceId,
  type PlayerId,
  type Roll,
  refuse,
  Slot,
} from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { isSpecial, siteOf } from "../land.ts";
import { says } from "../messages/opening.ts";

export function describeSpecial(turn: Turn, at: PlaceId): Phrase {
  const { text } = known(turn.state.specials, at);
  const site = siteOf(turn, at);
  return text === undefined ? says.special({ site }) : says.describedSpecial({ site, text });
}

function giveOut(turn: Turn, at: PlaceId, given: PlayerId | Slot | undefined, slot: Slot): void {
  const { players } = turn.world;
  const site = siteOf(turn, at);
  const giveTo = (player: PlayerId | undefined, die?: Roll): void => {
    if (player === undefined) return;
    turn.state.round.controllers.set(at, player);
    turn.tell(EVERYONE, says.controlled({ player, site }), { dice: [die] });
  };
  if (typeof given === "string") {
    giveTo(given);
    return;
  }
  turn.acceptDice(slot);
  if (Number(slot.text) > players.length) refuse(slot, says.noSuchSeat({ players: players.length }));
  // A die with a face for each player, so that the machine never rolls a place that nobody has.
  const die = turn.roll(slot, { count: 1, sides: players.length }, { what: says.theControl({ site }) });
  if (die) giveTo(players[die.total - 1], die);
}

/** Rule 3. */
export function giveOutSpecials(turn: Turn): void {
  const { specials, round } = turn.state;
  const slot = turn.orders.slot.at("specials");
  const written = turn.orders.specials instanceof Slot ? undefined : turn.orders.specials;
  for (const hex of written?.keys() ?? []) {
    if (isSpecial(turn, hex)) continue;
    turn.acceptDice(slot.at(hex));
    turn.reject(slot.at(hex), says.notSpecial({ hex }));
  }
  if (turn.world.players.length === 0) return;
  for (const at of specials.keys()) {
    turn.carryOut([], undefined, () => giveOut(turn, at, written?.get(at), slot.at(at)));
    if (!round.controllers.has(at) && !isExcused(turn, slot.at(at), [])) round.undecided.push(at);
  }
}
