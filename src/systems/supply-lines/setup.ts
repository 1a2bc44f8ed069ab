import { EVERYONE, giveStartingHex, type PlayerId, refuse, sum } from "../../kit.ts";
import { armiesOf, checkComposition, enlist, remove } from "./armies.ts";
import { pointsOf } from "./composition.ts";
import type { SupplyLines, Turn } from "./game.ts";
import { UNKNOWN } from "./land.ts";
import { says as armySays } from "./messages/armies.ts";
import { says } from "./messages/land.ts";
import { newPurse, treasuryOf } from "./purses.ts";

type Keys = SupplyLines["player"];

/** Rules 1 and 2. */
function claimLands(turn: Turn, player: PlayerId, { capital, hexes = [], slot }: Keys): void {
  const lands = new Set([capital, ...hexes]);
  for (const at of lands) {
    const where = slot.at(at === capital ? "capital" : "hexes");
    if (turn.hex(at).terrain === UNKNOWN) refuse(where, says.needsTerrain({ hex: at }));
    giveStartingHex(turn, player, at, where);
    turn.state.explored.add(at);
  }
  turn.state.capitals.add(capital);
  const [first = player] = turn.world.players;
  const due = turn.hexesOf(first).length;
  if (turn.number === 0 && lands.size !== due && !turn.isInDoubt([first])) {
    turn.forbid(slot.at("hexes"), says.unequal({ player, held: lands.size, first, due }));
  }
}

/** Rules 3 and 4. */
function muster(turn: Turn, player: PlayerId, { capital, armies, slot }: Keys): void {
  for (const [id, keys] of armies ?? []) {
    const army = enlist(turn, player, id, capital, keys);
    army.reserve.held = keys.reserve ?? 0;
    const check = (): void => checkComposition(turn, army, keys);
    // Without remarks of its own, an army is covered by its player's `allow`.
    if (keys.allow ?? keys.notes) turn.carryOut(player, keys, check, { audience: [player] });
    else check();
    turn.tell(EVERYONE, armySays.mustered({ army: army.name, player, hex: capital }));
  }
  const [points, most] = [sum(armiesOf(turn, player).map(pointsOf)), turn.tables["army-points"]];
  turn.forbid(slot.at("armies"), points > most && armySays.tooStrong({ player, points, most }), [player]);
}

export function join(turn: Turn, player: PlayerId, keys: Keys): void {
  turn.state.treasuries.set(player, { supply: newPurse(keys.supply), crowns: newPurse(keys.crowns) });
  claimLands(turn, player, keys);
  muster(turn, player, keys);
}

export function leave(turn: Turn, player: PlayerId): (heir: PlayerId) => void {
  const { state } = turn;
  const [treasury, armies] = [treasuryOf(turn, player), armiesOf(turn, player)];
  for (const army of armies) remove(turn, army);
  state.treaties = state.treaties.filter(({ by, to }) => by !== player && to !== player);
  return (heir) => {
    for (const key of ["supply", "crowns"] as const) treasuryOf(turn, heir)[key].held += treasury[key].held;
    turn.tell([heir], says.inheritance({ player, supply: treasury.supply.held, crowns: treasury.crowns.held }));
    for (const army of armies) army.owner = heir;
    state.armies = [...state.armies, ...armies].sort(
      (a, b) => state.armyIds.indexOf(a.id) - state.armyIds.indexOf(b.id),
    );
  };
}
