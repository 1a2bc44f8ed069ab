import {
  chanceOf,
  d6,
  decide,
  EVERYONE,
  eachPlayer,
  type Hex,
  says as inputSays,
  nameIn,
  type PlayerId,
  refuse,
  rollFor,
  type Value,
} from "../../../kit.ts";
import { buildingObjection } from "../building.ts";
import { fortunesOf, type Turn } from "../game.ts";
import type { EventOrder } from "../keys.ts";
import { aBuilding, buildingOn, erect, inPlay, rivalsOf, rulesOn } from "../land.ts";
import { choices } from "../messages/choices.ts";
import { causes, says } from "../messages/events.ts";
import { EVENTS, PHASES } from "../messages/terms.ts";
import { atLeast, imperil } from "../perils.ts";
import { GOLD, pay } from "../treasury.ts";

type Key = "target" | "build" | "at" | "challenge";

interface EventRule {
  /** Dice aside, the keys that its order may have. */
  readonly takes: readonly Key[];
  resolve(turn: Turn, player: PlayerId, order: EventOrder): void;
}

/** What a building boom gives for nothing, and a disaster can fell. */
export const WORKS: readonly string[] = ["castle", "city", "mine"];

export const eventName = (turn: Turn, event: string): Value => nameIn(EVENTS, turn.tables.events, event);

function needed(order: EventOrder, key: Key): string {
  return order[key] ?? refuse(order.slot.at(key), inputSays.missingKey({ key: order.slot.at(key).name }));
}

function targetOf(turn: Turn, player: PlayerId, order: EventOrder): PlayerId {
  const target = needed(order, "target");
  if (!rivalsOf(turn, player).includes(target)) refuse(order.slot.at("target"), says.notARival({ player: target }));
  return target;
}

function foolsGold(turn: Turn, player: PlayerId, order: EventOrder): void {
  const target = targetOf(turn, player, order);
  fortunesOf(turn, target).hasFoolsGold = true;
  turn.tell(EVERYONE, says.foolsGold({ player: target }));
}

function buildingBoom(turn: Turn, player: PlayerId, order: EventOrder): void {
  if (order.build === "pass") return;
  if (order.build === undefined && order.at === undefined) {
    const canBuild = (hex: Hex): boolean => WORKS.some((work) => !buildingObjection(turn, player, hex, work));
    if (turn.isOpen && turn.hexesOf(player).some(canBuild))
      turn.await(player, { slot: order.slot.at("build"), what: choices.freeBuilding() });
    return;
  }
  const [building, hex] = [needed(order, "build"), turn.hex(needed(order, "at"))];
  turn.forbid(order.slot, WORKS.includes(building) ? buildingObjection(turn, player, hex, building) : says.notFree());
  const text = says.builtFree({ player, building: aBuilding(turn, building), hex: hex.at });
  turn.tell(EVERYONE, text, { changes: erect(turn, hex, building) });
}

function disaster(turn: Turn, player: PlayerId, order: EventOrder): void {
  const effect = order.slot.at("effect");
  const fallsOn = (face: number): boolean => face <= turn.tables["event-rules"].disaster;
  turn.needsNoDice(effect, says.noWorksThere());
  for (const hex of turn.hexesOf(targetOf(turn, player, order))) {
    if (WORKS.includes(buildingOn(hex) ?? ""))
      imperil(turn, hex, effect.at(hex.at), { cause: causes.disaster, fallsOn, isOwnersRoll: true });
  }
}

function diplomacy(turn: Turn, player: PlayerId, order: EventOrder): void {
  const target = targetOf(turn, player, order);
  fortunesOf(turn, target).barredFrom.push(player);
  turn.tell(EVERYONE, says.diplomacy({ player, target }));
}

/** The die that fells what a rival has built on a hex, if it can be sabotaged. */
export const sabotageOn = (turn: Turn, player: PlayerId, hex: Hex): number | undefined =>
  hex.owner === undefined || hex.owner === player ? undefined : rulesOn(turn, hex)?.sabotage;

function sabotage(turn: Turn, player: PlayerId, order: EventOrder): void {
  const hex = turn.hex(needed(order, "at"));
  const least = sabotageOn(turn, player, hex) ?? refuse(order.slot.at("at"), says.nothingToSabotage({ hex: hex.at }));
  imperil(turn, hex, order.slot.at("roll"), { cause: causes.sabotage, fallsOn: atLeast(least) });
}

function doubleAgent(turn: Turn, player: PlayerId, order: EventOrder): void {
  const target = targetOf(turn, player, order);
  const least = turn.tables["event-rules"]["double-agent"];
  const rolled = turn.roll(order.slot.at("roll"), d6(), { what: causes.agent, wants: "high" });
  if (!rolled) return;
  const details = { dice: [rolled], odds: chanceOf(d6(), least) };
  if (rolled.total < least) {
    turn.tell(EVERYONE, says.agentCaught({ player, target }), details);
    return;
  }
  const candidates = rivalsOf(turn, target);
  const victim = decide(turn, order.slot.at("challenge"), candidates, says.whomToChallenge({ target }));
  if (victim === undefined) return;
  fortunesOf(turn, target).steeredTo = victim;
  turn.tell(EVERYONE, says.agentSteers({ player, target, victim }), details);
}

function clubEvent(turn: Turn, player: PlayerId, order: EventOrder): void {
  const { gold, text } = turn.tables.events.get(order.event) ?? {};
  const name = eventName(turn, order.event);
  if (text) turn.tell(EVERYONE, says.described({ name, text }));
  const won = gold && rollFor(turn, order.slot.at("roll"), gold, { what: name, affects: GOLD });
  if (!won) return;
  const changes = pay(turn, player, won.amount);
  const told = (won.amount < 0 ? says.eventCost : says.eventPaid)({
    name,
    player,
    gold: Math.abs(changes[0]?.by ?? 0),
  });
  turn.tell(EVERYONE, told, { dice: won.dice, changes });
}

/** The other events only take effect in later phases. */
const RULES = new Map<string, EventRule>([
  ["fools-gold", { takes: ["target"], resolve: foolsGold }],
  ["building-boom", { takes: ["build", "at"], resolve: buildingBoom }],
  ["disaster", { takes: ["target"], resolve: disaster }],
  ["diplomacy", { takes: ["target"], resolve: diplomacy }],
  ["sabotage", { takes: ["at"], resolve: sabotage }],
  ["double-agent", { takes: ["target", "challenge"], resolve: doubleAgent }],
]);

export const keysOfEvent = (event: string): readonly Key[] => RULES.get(event)?.takes ?? [];

function pickEvent(turn: Turn, player: PlayerId, order: EventOrder): void {
  const { event, target, slot } = order;
  const name = eventName(turn, event);
  const fortunes = fortunesOf(turn, player);
  if (fortunes.events.includes(event)) refuse(slot, inputSays.twice({ word: event }));
  fortunes.events = [...fortunes.events, event];
  for (const key of ["target", "build", "at", "challenge"] as const) {
    if (order[key] !== undefined && !keysOfEvent(event).includes(key))
      refuse(slot.at(key), says.strayKey({ name, key: slot.at(key).name }));
  }
  turn.tell(
    EVERYONE,
    target === undefined ? says.picked({ player, name }) : says.pickedAgainst({ player, name, target }),
  );
  (RULES.get(event)?.resolve ?? clubEvent)(turn, player, order);
}

export function pickEvents(turn: Turn): void {
  const phase = {
    orders: turn.orders.events,
    slot: turn.orders.slot.at("events"),
    what: PHASES.events.what,
    players: inPlay(turn),
  };
  eachPlayer(turn, phase, (player, orders) => {
    for (const order of orders) turn.carryOut(player, order, () => pickEvent(turn, player, order));
  });
}
