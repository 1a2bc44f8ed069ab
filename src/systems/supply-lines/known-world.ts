/** The world as one player knows it. Every other player is veiled: their armies are names on the map, which never go hungry. */
import { copyOf, type Hex, type Knowledge, type PlayerId, type Postponed } from "../../kit.ts";
import { armiesInSight } from "./armies.ts";
import {
  type Army,
  newMarch,
  newRound,
  type Sighting,
  type Stakes,
  type SupplyLines,
  type Treasury,
  type Turn,
} from "./game.ts";
import { knownOrders } from "./known-orders.ts";
import { isExplored, UNKNOWN } from "./land.ts";
import { newPurse } from "./purses.ts";

type World = Turn["world"];

/** What a player without a personal link may order up to. The GM's files know the true figures. */
const PLENTY = { supply: 99, crowns: 9999, reserve: 999 };

function standIn({ id, name, owner, at }: Sighting): Army {
  return { id, name, owner, at, reserve: newPurse(PLENTY.reserve), units: new Map(), surcharge: 0, march: newMarch() };
}

function landOf(turn: Turn, { land, state }: World): World["land"] {
  const known = ({ at, owner, terrain }: Hex): Hex => {
    const found = isExplored(turn, at) ? turn.hex(at).terrain : UNKNOWN;
    return { at, owner, terrain: state.explored.has(at) ? terrain : found, buildings: [] };
  };
  return new Map(Array.from(land, ([at, hex]) => [at, known(hex)]));
}

function postponedOf({ turn, number, again, battle, stakes, closed }: Postponed): Postponed<Stakes> {
  const { meeting, cameFrom } = stakes as Stakes;
  const { at, attacker, defender, edge } = meeting;
  const told = { meeting: { at, attacker, defender, edge, hasPlans: false }, cameFrom };
  return { turn, number, again, battle, stakes: told, ...(closed && { closed }) };
}

export function knownTo(turn: Turn, opening: World, player: PlayerId | undefined): Knowledge<SupplyLines> {
  const { state } = opening;
  const isOwn = ({ id, owner }: Sighting): boolean =>
    owner === player || turn.state.armies.some((army) => army.id === id && army.owner === player);
  const own = state.armies.filter(isOwn);
  // What others did in secret shows only in which of their armies were there as the moves began.
  const seen = (turn.state.round.rollCall ?? armiesInSight(turn)).filter(
    (army) => !isOwn(army) && !own.some(({ id }) => id === army.id),
  );
  const armies = [...copyOf(own), ...seen.map(standIn)];
  const treasuryOf = (id: PlayerId, real: Treasury): Treasury => {
    if (id === player) return copyOf(real);
    return player === undefined
      ? { supply: newPurse(PLENTY.supply), crowns: newPurse(PLENTY.crowns) }
      : { supply: newPurse(), crowns: newPurse() };
  };
  const veil = {
    players: opening.players.filter((id) => id !== player),
    fallen: seen.filter(({ id }) => !turn.state.armies.some((army) => army.id === id)).map(({ id }) => id),
  };
  return {
    land: landOf(turn, opening),
    postponed: (opening.postponed as readonly Postponed[]).map(postponedOf),
    state: {
      treasuries: new Map(Array.from(state.treasuries, ([id, real]) => [id, treasuryOf(id, real)])),
      armies,
      armyIds: armies.map(({ id }) => id),
      capitals: state.capitals,
      explored: state.explored,
      treaties: state.treaties,
      isWeatherBarred: state.isWeatherBarred,
      round: { ...newRound(armies), veil },
    },
    orders: knownOrders(turn, player, { own: [...own, ...turn.state.armies.filter(isOwn)], seen }),
  };
}
