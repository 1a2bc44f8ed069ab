import type { Roll } from "../../../chronicle/words.ts";
import { isExcused, roll } from "../../../engine/dice.ts";
import { EVERYONE } from "../../../engine/events.ts";
import { known, type PlayerId } from "../../../engine/world.ts";
import type { Address } from "../../../hex/address.ts";
import { refuse } from "../../../input/field.ts";
import { Place } from "../../../input/place.ts";
import { error } from "../../../input/problem.ts";
import type { Phrase } from "../../../language/phrase.ts";
import type { Turn } from "../game.ts";
import { isSpecial, siteOf } from "../land.ts";
import { says } from "../messages/opening.ts";

export function describeSpecial(turn: Turn, at: Address): Phrase {
  const { text } = known(turn.state.specials, at);
  const site = siteOf(turn, at);
  return text === undefined ? says.special({ site }) : says.describedSpecial({ site, text });
}

function giveOut(turn: Turn, at: Address, given: PlayerId | Place | undefined, place: Place): void {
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
  if (Number(place.text) > players.length) refuse(place, says.noSuchSeat({ players: players.length }));
  // A die with a face for each player, so that the machine never rolls a place that nobody has.
  const die = roll(turn, place, { count: 1, sides: players.length }, { what: says.theControl({ site }) });
  if (die) giveTo(players[die.total - 1], die);
}

/** Rule 3. */
export function giveOutSpecials(turn: Turn): void {
  const { specials, round } = turn.state;
  const place = turn.orders.place.at("specials");
  const written = turn.orders.specials instanceof Place ? undefined : turn.orders.specials;
  for (const hex of written?.keys() ?? []) {
    if (!isSpecial(turn, hex)) turn.problems.push(error(place.at(hex), says.notSpecial({ hex })));
  }
  if (turn.world.players.length === 0) return;
  for (const at of specials.keys()) {
    turn.carryOut([], undefined, () => giveOut(turn, at, written?.get(at), place.at(at)));
    if (!round.controllers.has(at) && !isExcused(turn, place.at(at), [])) round.undecided.push(at);
  }
}
