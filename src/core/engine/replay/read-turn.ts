import { remembered } from "../../basics/collections.ts";
import { list } from "../../input/fields/collections.ts";
import { read, refuse } from "../../input/fields/field.ts";
import { attempt, type Problem, type Source, Unreadable, warning } from "../../input/problem.ts";
import { Slot } from "../../input/slot.ts";
import type { Names } from "../../input/words/spelling.ts";
import { readDocument } from "../../input/yaml/front-matter.ts";
import type { Node } from "../../input/yaml/node.ts";
import { fold } from "../../language/fold.ts";
import type { Campaign } from "../campaign.ts";
import { copyOf } from "../copy.ts";
import { EVERYONE } from "../events.ts";
import { amended, type HouseRules, standardRules } from "../keys/house-rules.ts";
import type { TurnKeys } from "../keys/keys.ts";
import { says } from "../messages/turns.ts";
import { words } from "../messages/words.ts";
import type { Gap } from "../orders/doubts.ts";
import { playerSpelling, type Register, registerAt, registerOf } from "../players/names.ts";
import { seat } from "../players/players.ts";
import type { System } from "../system.ts";
import { Turn } from "../turn.ts";
import type { Hex, PlayerId, World } from "../world.ts";
import { independentErrors, readablePart } from "./gaps.ts";
import { play } from "./play.ts";
import { type Ruling, rulingKeys } from "./ruling-keys.ts";

export function namesFor(
  campaign: Campaign,
  rules: HouseRules,
  register: Register,
  playing: Iterable<PlayerId>,
): Names {
  return {
    player: playerSpelling(register, campaign.map, playing),
    anyPlayer: playerSpelling(register, campaign.map),
    hex: campaign.map.addresses,
    terrain: campaign.terrains,
    ...rules.names,
  };
}

function announceFounders(turn: Turn): void {
  for (const player of turn.world.players) {
    const figures = Object.entries(turn.system.view.figuresOf(turn, player)).filter(([, by]) => by !== 0);
    turn.tell(EVERYONE, says.founded({ player }), { changes: figures.map(([figure, by]) => ({ player, figure, by })) });
  }
}

/** Turn 0. */
export function playSetup(campaign: Campaign): Turn {
  const { system, setup, map, language } = campaign;
  const outline = Slot.root(setup);
  const houseRules = amended(system, standardRules(system), outline.at("house-rules"), 0);
  const founders = registerAt(outline.at("players"));
  const names = namesFor(campaign, houseRules, founders, founders.keys());
  const keys = read(system.keys.setup, Slot.root(setup, language, names));
  const hexAt = (at: string): Hex => ({ at, terrain: map.terrain.get(at) ?? "", owner: undefined, buildings: [] });
  const land = new Map(map.grid.ids.map((at) => [at, hexAt(at)]));
  const world = {
    realms: new Map(),
    players: [],
    order: [],
    land,
    state: system.newState(),
    postponed: [],
    ending: undefined,
  };
  const turn = new Turn({ campaign, number: 0, houseRules, orders: { slot: keys.slot }, body: undefined, world });
  turn.openChapter(words.setup);
  seat(turn, keys.players ?? new Map());
  turn.world.order = turn.world.players;
  if (turn.problems.length === 0) turn.carryOut([], undefined, () => system.setUp?.(turn, keys));
  if (turn.problems.length === 0) announceFounders(turn);
  return turn;
}

/** A phase that is switched off is not even read. */
function withoutIdlePhases(node: Node, { system }: Campaign, { tables }: HouseRules, problems: Problem[]): Node {
  if (node.kind !== "mapping") return node;
  const entries = new Map(node.entries);
  for (const phase of system.phases) {
    const rule = phase.offBy?.(tables);
    if (!rule) continue;
    for (const slot of Slot.root(node).entries()) {
      if (!phase.keys.includes(system.keys.orders.keys.find(`${slot.key}`) ?? "")) continue;
      entries.delete(fold(`${slot.key}`));
      if (slot.isWritten)
        problems.push(warning(slot, says.phaseOff({ key: slot.name, rule: system.glossary.written(rule) })));
    }
  }
  return { ...node, entries };
}

/** The names as they will be once this turn's `leave` and `join` are done. */
function namesIn(outline: Slot, campaign: Campaign, rules: HouseRules, { players, realms }: World<unknown>): Names {
  const [seated, joiners] = [registerOf(realms), registerAt(outline.at("join"))];
  const known = playerSpelling(seated, campaign.map);
  const leaving = outline
    .at("leave")
    .items()
    .map((item) => known.find(item.text ?? item.at("player").text ?? ""));
  const playing = [...players.filter((id) => !leaving.includes(id)), ...joiners.keys()];
  // One who comes back keeps the names that they had.
  return namesFor(campaign, rules, new Map([...seated, ...joiners, ...seated]), playing);
}

export function readOrders(system: System, root: Slot): { orders: TurnKeys; rulings: Ruling[] } {
  const faults: Problem[] = [];
  const orders = attempt(faults, () => read(system.keys.orders, root));
  const slot = root.at("rulings");
  const rulings = slot.isWritten ? attempt(faults, () => read(list(rulingKeys(system)), slot)) : [];
  if (!orders || !rulings) throw new Unreadable(faults);
  if (orders.end && orders.status === "open") refuse(orders.end.slot, says.endWhileOpen());
  return { orders, rulings };
}

/** Reads and plays the turn after `previous`. It changes the world in place: pass a clone to keep the earlier one. */
export function playTurn(previous: Turn, source: Source, world: World<unknown> = previous.world): Turn {
  const { campaign, system } = previous;
  const number = previous.number + 1;
  const { node, body } = readDocument(source, system.keys.orders.keys);
  const outline = Slot.root(node);
  const houseRules = amended(system, previous.houseRules, outline.at("house-rules"), number);
  const names = namesIn(outline, campaign, houseRules, world);
  const warnings: Problem[] = [];
  const written = withoutIdlePhases(node, campaign, houseRules, warnings);
  const playFrom = (keys: Node, gaps: readonly Gap[] = []): Turn => {
    const { orders, rulings } = readOrders(system, Slot.root(keys, campaign.language, names));
    const turn = new Turn({ campaign, number, houseRules, orders, body, world });
    turn.gaps = gaps;
    turn.problems.push(...warnings);
    play(turn, previous, rulings);
    return turn;
  };
  const faults: Problem[] = [];
  const turn = attempt(faults, () => playFrom(written));
  if (turn) return turn;
  const rest = readablePart(system, written, names, faults);
  const partial = rest && attempt([], () => playFrom(rest.node, rest.gaps));
  throw new Unreadable([...faults, ...(partial ? independentErrors(partial) : []), ...warnings]);
}

// Marked pure, or the orders page would be bundled with a YAML parser that it never calls.
const emptyTurnAfter = /* @__PURE__ */ remembered(
  (last: Turn): Turn => playTurn(last, { path: "next.yaml", text: "status: open" }, copyOf(last.world)),
);

/** The turn now being played: the last if it is open, else the next, with nothing written yet. */
export const turnInPlay = (last: Turn): Turn => (last.isOpen ? last : emptyTurnAfter(last));
