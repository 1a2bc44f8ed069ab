import { EVERYONE, giveStartingHex, namesakeOf, type PlaceId, type PlayerId, refuse, type Slot } from "../../kit.ts";
import type { PlanetaryEmpires, Turn } from "./game.ts";
import { isSpecial } from "./land.ts";
import { says } from "./messages/setup.ts";
import { describeSpecial } from "./phases/specials.ts";

type ForceKeys = PlanetaryEmpires["player"];

const flagAt = ({ slot }: ForceKeys, index: number): Slot => slot.at("hexes").at(index);

function refuseSpecials(turn: Turn, keys: ForceKeys): void {
  keys.hexes?.forEach((hex, index) => {
    if (isSpecial(turn, hex)) refuse(flagAt(keys, index), says.neverOwned({ hex }));
  });
}

/** Rule 2. */
export function join(turn: Turn, player: PlayerId, keys: ForceKeys): void {
  const { faction, hexes = [], slot } = keys;
  turn.state.forces.set(player, { faction, victories: 0 });
  refuseSpecials(turn, keys);
  const [size, given] = [turn.tables["starting-hexes"], hexes.length];
  if (turn.number === 0) turn.forbid(slot.at("hexes"), given !== size && says.wrongStart({ player, size, given }));
  else turn.forbid(slot.at("hexes"), given > size && says.tooLargeAStart({ player, size, given }));
  hexes.forEach((hex, index) => {
    giveStartingHex(turn, player, hex, flagAt(keys, index));
    const earlier = hexes.slice(0, index);
    const isApart = index > 0 && !earlier.some((flag) => turn.map.touch(flag, hex));
    turn.forbid(flagAt(keys, index), isApart && says.apart({ hex, earlier }));
  });
}

/** Rule 11: after another quadrant, only its winners have a base camp, one each. */
function checkCamps(turn: Turn, slot: Slot): void {
  const { predecessor } = turn;
  if (!predecessor) return;
  const { slug: quadrant, winners } = predecessor;
  const camps = new Map<PlayerId, PlaceId>();
  for (const { at: hex, owner: player, buildings } of turn.world.land.values()) {
    if (!buildings.includes("base-camp")) continue;
    if (player === undefined || namesakeOf(player, winners) === undefined) {
      const rule = winners.length > 0 ? says.campUnearned({ quadrant, hex, winners }) : says.campUnwon({ quadrant });
      turn.forbid(slot.at(hex), rule);
      continue;
    }
    const first = camps.get(player);
    turn.forbid(slot.at(hex), first !== undefined && says.secondCamp({ player, hex: first }));
    camps.set(player, first ?? hex);
    turn.tell(EVERYONE, says.campEarned({ player, hex }));
  }
}

export function setUp(turn: Turn, { players, specials, buildings, slot }: PlanetaryEmpires["setup"]): void {
  for (const at of turn.map.sorted(specials?.keys() ?? [])) {
    const { name, text } = specials?.get(at) ?? {};
    turn.state.specials.set(at, { name, text });
    turn.tell(EVERYONE, describeSpecial(turn, at));
  }
  for (const [player, keys] of players ?? []) turn.carryOut(player, undefined, () => refuseSpecials(turn, keys));
  for (const [at, built] of buildings ?? []) turn.hex(at).buildings = built;
  checkCamps(turn, slot.at("buildings"));
}
