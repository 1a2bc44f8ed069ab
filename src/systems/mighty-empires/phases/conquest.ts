import {
  type Addend,
  type Details,
  EVERYONE,
  eachPlayer,
  type Hex,
  NEWS,
  type Phrase,
  type PlayerId,
  refuse,
  rollFor,
  type Slot,
  totalOf,
  type Value,
} from "../../../kit.ts";
import { buildingObjection } from "../building.ts";
import { fortunesOf, type Turn, type War } from "../game.ts";
import type { ConquestOrder } from "../keys.ts";
import { aBuilding, buildingOn, cede, demolish, erect, hasLand, inPlay, isCapital } from "../land.ts";
import { says as battleSays } from "../messages/battles.ts";
import { choices } from "../messages/choices.ts";
import { costs, says } from "../messages/conquest.ts";
import { says as setupSays } from "../messages/setup.ts";
import { PHASES } from "../messages/terms.ts";
import { raceOf } from "../races.ts";
import { priceOf, reachObjection, voyageTo } from "../reach.ts";
import { GOLD, pay } from "../treasury.ts";

/** One player spending the points of one war, on the order at `slot`. */
interface Go {
  readonly player: PlayerId;
  readonly war: War;
  readonly slot: Slot;
}

export const CONQUESTS = { summer: "conquest", winter: "winter-conquest" } as const;

export function pointsLeft(turn: Turn, player: PlayerId, war: War): number {
  const { earned, spent } = fortunesOf(turn, player)[war];
  return Math.max(earned - spent, 0);
}

export const raidCost = (turn: Turn, player: PlayerId): number =>
  raceOf(turn, player).costs.raid ?? turn.tables.costs.raid;
export const buildCost = (turn: Turn, building: string): number => turn.tables.buildings.get(building)?.cost ?? 1;
export const itemised = (terms: readonly Addend[]): Value[] =>
  terms.map(({ amount, text }) => says.item({ amount, text }));

export const mayBuild = (turn: Turn, player: PlayerId, war: War): boolean =>
  !turn.tables["build-needs-event"] || (war === "summer" && fortunesOf(turn, player).events.includes("building-boom"));

function charge(turn: Turn, { player, war, slot }: Go, what: Value, price: readonly Addend[]): number {
  const [cost, left] = [totalOf(price), pointsLeft(turn, player, war)];
  const short = says.tooDear({ what, cost, items: itemised(price), player, left });
  turn.spend(slot, cost, { player, name: "points", held: left }, short);
  fortunesOf(turn, player)[war].spent += cost;
  return cost;
}

function take(turn: Turn, go: Go, hex: Hex, text: (cost: number) => Phrase, details?: Details): void {
  const { player, war, slot } = go;
  turn.forbid(slot, reachObjection(turn, player, hex));
  const working = priceOf(turn, player, hex, war);
  const cost = charge(turn, go, hex.at, working);
  const voyage = voyageTo(turn, player, hex);
  const draws = voyage && { paths: [{ kind: "voyage", hexes: voyage, player } as const] };
  turn.tell(EVERYONE, text(cost), { ...details, working, draws, changes: cede(turn, hex, player) });
}

function claim(turn: Turn, go: Go, hex: Hex): void {
  const { player, war, slot } = go;
  if (hex.terrain === "sea") refuse(slot, setupSays.ownedSea({ hex: hex.at }));
  if (hex.owner !== undefined)
    refuse(slot, (hex.owner === player ? says.alreadyTheirs : says.notFree)({ hex: hex.at, player: hex.owner }));
  take(turn, go, hex, (cost) => says.claimed({ player, hex: hex.at, cost }));
  fortunesOf(turn, player)[war].hasClaimed = true;
}

function raze(turn: Turn, player: PlayerId, hex: Hex, slot: Slot): void {
  turn.needsNoDice(slot, says.noCity({ hex: hex.at }));
  if (buildingOn(hex) !== "city") return;
  const plunder = raceOf(turn, player).raze;
  turn.forbid(slot, !plunder && says.mayNotRaze({ player }));
  const won = rollFor(turn, slot, plunder ?? turn.tables.raid, { what: says.theSack({ hex: hex.at }), affects: GOLD });
  const gold = won?.amount ?? 0;
  if (won || !turn.isInDoubt([player], GOLD)) {
    demolish(turn, hex, says.razed({ player, hex: hex.at, gold }), {
      dice: won?.dice,
      changes: pay(turn, player, gold),
    });
  }
}

function conquer(turn: Turn, go: Go, hex: Hex, razing: Slot | "pass" | undefined): void {
  const { player, war, slot } = go;
  const { at, owner: loser } = hex;
  if (loser === undefined)
    refuse(slot, hex.terrain === "sea" ? setupSays.ownedSea({ hex: at }) : says.nobodys({ hex: at }));
  if (loser === player) refuse(slot, says.alreadyTheirs({ hex: at, player }));
  const fortunes = fortunesOf(turn, player);
  const battle = fortunes[war].beaten.get(loser);
  turn.forbid(slot, battle === undefined && says.notBeaten({ player, loser, hex: at }));
  const headline = isCapital(turn, hex)
    ? { weight: NEWS.historic, text: says.capitalHeadline({ player, loser }) }
    : { weight: NEWS.notable, text: says.conquestHeadline({ player, hex: at }) };
  take(turn, go, hex, (cost) => says.conquered({ player, hex: at, loser, cost }), { battle, headline });
  if (razing && razing !== "pass") raze(turn, player, hex, razing);
  if (!razing && buildingOn(hex) === "city" && raceOf(turn, player).raze)
    turn.await(player, { slot: slot.at("raze"), what: choices.raze({ hex: at }) });
  if (hasLand(turn, loser)) return;
  fortunes.hasEliminated = true;
  turn.tell(EVERYONE, says.eliminated({ player: loser }), {
    battle,
    headline: { weight: NEWS.historic, text: says.fallenHeadline({ player: loser }) },
  });
}

function raid(turn: Turn, go: Go, slot: Slot): void {
  const { player } = go;
  charge(turn, go, costs.aRaid, [{ text: costs.raid, amount: raidCost(turn, player) }]);
  const won = rollFor(turn, slot, raceOf(turn, player).raid ?? turn.tables.raid, {
    what: says.theRaid({ player }),
    affects: GOLD,
  });
  if (won)
    turn.tell(EVERYONE, says.raided({ player, gold: won.amount }), {
      dice: won.dice,
      changes: pay(turn, player, won.amount),
    });
}

function build(turn: Turn, go: Go, hex: Hex, id: string): void {
  const { player, war, slot } = go;
  const building = aBuilding(turn, id);
  if (hex.terrain === "sea") refuse(slot, setupSays.ownedSea({ hex: hex.at }));
  turn.forbid(slot, mayBuild(turn, player, war) ? buildingObjection(turn, player, hex, id) : says.noBoom({ player }));
  const cost = charge(turn, go, building, [{ text: costs.build, amount: buildCost(turn, id) }]);
  turn.tell(EVERYONE, says.built({ player, building, hex: hex.at, cost }), { changes: erect(turn, hex, id) });
}

function obey(turn: Turn, go: Go, order: ConquestOrder): void {
  if (!hasLand(turn, go.player)) refuse(go.slot, battleSays.landless({ player: go.player }));
  if ("claim" in order) claim(turn, go, turn.hex(order.claim));
  else if ("conquer" in order) conquer(turn, go, turn.hex(order.conquer), order.raze);
  else if ("raid" in order) raid(turn, go, order.raid);
  else build(turn, go, turn.hex(order.at), order.build);
}

/** Rules 15 to 17. Unspent points are lost. */
export function spendEmpirePoints(turn: Turn, war: War): void {
  const key = CONQUESTS[war];
  const isOwed = (player: PlayerId): boolean => pointsLeft(turn, player, war) > 0;
  const phase = {
    orders: turn.orders[key],
    slot: turn.orders.slot.at(key),
    what: PHASES[key].what,
    players: inPlay(turn),
    isOwed,
  };
  eachPlayer(turn, phase, (player, orders) => {
    if (fortunesOf(turn, player)[war].isPending) return;
    for (const order of orders) {
      turn.carryOut(player, order, () => obey(turn, { player, war, slot: order.slot }, order));
    }
  });
}
