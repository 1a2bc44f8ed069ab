import {
  type Addend,
  d6,
  EVERYONE,
  NEWS,
  type Phrase,
  type PlaceId,
  refuse,
  type Slot,
  totalOf,
} from "../../../kit.ts";
import type { Army, Turn } from "../game.ts";
import { capture, groundOf, isExplored, isOpenTo, UNKNOWN, yieldOf } from "../land.ts";
import { says as landSays } from "../messages/land.ts";
import { says } from "../messages/moves.ts";
import { lines } from "../messages/supply.ts";
import { GROUNDS } from "../messages/terms.ts";
import { spendReserve } from "../purses.ts";
import { engagedObjection, meet, otherPlayersIn } from "./meetings.ts";
import { standOffObjection } from "./stand-offs.ts";

/** Exploring never costs the desert's extra, so its price says nothing of what the fog hides. */
export function costOf(turn: Turn, to: PlaceId): number {
  const { movement, weather } = turn.tables;
  const plain = isExplored(turn, to)
    ? movement.step + (groundOf(turn, to) === "desert" ? movement.desert : 0)
    : movement.explore;
  return Math.max(plain - (turn.state.round.eased.includes(to) ? weather.ease : 0), 0);
}

/** Why an army may not enter a hex now, by a step or by exploring it. */
export function entryObjection(turn: Turn, army: Army, to: PlaceId): Phrase | undefined {
  const { name, owner, at, march } = army;
  const engaged = engagedObjection(turn, army) ?? standOffObjection(turn, to);
  if (engaged) return engaged;
  if (march.isHalted) return says.halted({ army: name, hex: at });
  if (march.cameFrom && !isExplored(turn, to)) return says.exploresAlone({ army: name });
  if (!turn.map.touch(at, to)) return says.notTouching({ from: at, to, near: turn.map.neighbours(at) });
  if (turn.state.round.blocked.includes(to)) return says.weatherBound({ hex: to });
  const others = otherPlayersIn(turn, to, owner);
  return others.length > 1 ? says.crowded({ hex: to, player: others }) : undefined;
}

function step(turn: Turn, army: Army, to: PlaceId): void {
  const { owner, march } = army;
  const [rival, third] = otherPlayersIn(turn, to, owner);
  march.cameFrom = army.at;
  march.isHalted = rival !== undefined || !isOpenTo(turn, owner, to);
  army.at = to;
  if (rival === undefined && march.isHalted) capture(turn, owner, to);
  if (rival !== undefined && third === undefined) meet(turn, army, rival);
}

/** Rule 15. */
export function march(turn: Turn, army: Army, path: readonly [PlaceId, ...PlaceId[]], slot: Slot): void {
  const fog = path.find((at) => !isExplored(turn, at));
  if (fog) refuse(slot, landSays.unexplored({ hex: fog }));
  const [from, to] = [army.at, path.at(-1) ?? path[0]];
  const working = path.map((hex): Addend => ({ text: says.into({ hex }), amount: costOf(turn, hex) }));
  const isAttack = army.march.stance === "fight" && otherPlayersIn(turn, to, army.owner).length > 0;
  const arrow = { kind: isAttack ? "attack" : "march", hexes: [from, ...path], player: army.owner } as const;
  const text = says.marched({ army: army.name, player: army.owner, from, to });
  const isPlain = path.length === 1 && totalOf(working) === turn.tables.movement.step;
  turn.tell(EVERYONE, text, { working: isPlain ? [] : working, draws: { paths: [arrow] } });
  for (const at of path) {
    turn.forbid(slot, entryObjection(turn, army, at));
    step(turn, army, at);
  }
  spendReserve(turn, army, { slot, cost: totalOf(working), what: lines.march({ hex: to }) });
}

/** Rule 16. */
export function explore(turn: Turn, army: Army, to: PlaceId, slot: Slot): void {
  const { name, owner: player, at: from } = army;
  const hex = turn.hex(to);
  if (isExplored(turn, to)) refuse(slot, says.alreadyExplored({ hex: to }));
  turn.forbid(slot, entryObjection(turn, army, to));
  spendReserve(turn, army, { slot, cost: costOf(turn, to), what: lines.exploring({ hex: to }) });
  turn.needsNoDice(slot, says.mapped({ hex: to }));
  const ask = { what: says.theTerrain({ hex: to }), cannotBeWaived: true };
  const die = hex.terrain === UNKNOWN ? turn.roll(slot.at("roll"), d6(), ask) : undefined;
  hex.terrain = (die && turn.tables.exploration[die.total - 1]) ?? hex.terrain;
  if (hex.terrain === UNKNOWN) return;
  const changes = turn.measure([player], () => {
    turn.state.explored.add(to);
    hex.owner = player;
  });
  army.at = to;
  army.march = { ...army.march, cameFrom: from, isHalted: true };
  const found = { army: name, player, hex: to, terrain: GROUNDS[groundOf(turn, to)] };
  turn.tell(EVERYONE, says.explored(found), {
    dice: [die],
    changes,
    draws: { paths: [{ kind: "march", hexes: [from, to], player }] },
    headline: yieldOf(turn, to) > 0 ? { weight: NEWS.small, text: says.exploredHeadline(found) } : undefined,
  });
}
