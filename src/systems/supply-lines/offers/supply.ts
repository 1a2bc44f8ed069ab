import { namesakeOf, type Offer, type PlayerId } from "../../../kit.ts";
import { armiesOf } from "../armies.ts";
import { listOf, pointsOf } from "../composition.ts";
import { type Army, isVeiled, type Turn } from "../game.ts";
import { says } from "../messages/offers.ts";
import { namesArmyOf } from "../phases/choices.ts";
import { mayProvision } from "../phases/supply.ts";
import { amount, bankOf, offer, pieceOf } from "./parts.ts";

const unorderedIn = (turn: Turn, player: PlayerId, key: "disband" | "provision"): Army[] =>
  armiesOf(turn, player).filter(({ id }) => !namesakeOf(id, [...(turn.orders[key]?.keys() ?? [])]));

/** At least so many points, from whichever units the player likes. */
function givingUp(army: Army, text: Offer["text"], path: string[], min: number): Offer {
  const units = listOf(army);
  const value = Object.fromEntries(units.map(({ name, points }) => [name, points]));
  const blanks = units.map(({ name, points }) => ({ ...amount([name], name, points), isOptional: true }));
  return offer(text, { op: "set", path, value }, { piece: pieceOf(army), blanks, total: { min, max: pointsOf(army) } });
}

/** Too late once another order may depend on the player's armies: their own, or a spy's, of which they have heard. */
export function disbandings(turn: Turn, player: PlayerId): Offer[] {
  const { desertion = [], provision = [], troops, espionage } = turn.orders;
  const spied = espionage?.given.flatMap(({ army, target }) => [army.text ?? "", target.text ?? ""]) ?? [];
  const named = [...spied, ...[...desertion, ...provision].map(([id]) => id)];
  if (troops?.has(player) || namesArmyOf(turn, player, named)) return [];
  return unorderedIn(turn, player, "disband").flatMap((army) => {
    const path = ["disband", army.id];
    return [
      ...(isVeiled(turn, player) ? [] : [givingUp(army, says.reduce({ army: army.name }), path, 1)]),
      offer(says.disband({ army: army.name }), { op: "set", path, value: "all" }, { piece: pieceOf(army) }),
    ];
  });
}

export function desertions(turn: Turn, player: PlayerId): Offer[] {
  return armiesOf(turn, player).flatMap((army) => {
    const due = army.march.deserters;
    return due > 0 ? givingUp(army, says.desert({ army: army.name, due }), ["desertion", army.id, "losses"], due) : [];
  });
}

export function filling(turn: Turn, army: Army, path: Offer["edit"]["path"]): Offer[] {
  const most = bankOf(turn, army.owner);
  const rest = { piece: pieceOf(army), blanks: [amount([], says.supply(), most)], cost: says.fromBank() };
  return most > 0 ? [offer(says.provision({ army: army.name }), { op: "set", path, value: 1 }, rest)] : [];
}

export const provisions = (turn: Turn, player: PlayerId): Offer[] =>
  unorderedIn(turn, player, "provision")
    .filter((army) => mayProvision(turn, army))
    .flatMap((army) => filling(turn, army, ["provision", army.id]));
