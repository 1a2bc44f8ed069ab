/** A turn's orders as the public knows them, in a system where they are public once played. */
import type { Written } from "../../edit/edit.ts";
import type { Game } from "../context.ts";
import { preludeKeysOf } from "../replay/phases.ts";
import type { Phase } from "../system.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId } from "../world.ts";
import { bareOrders, type WrittenKeys } from "./written.ts";

type Entry = [key: string, value: Written];

/** The key under which each player's part in a phase is written, or passed. */
export const rosterKeyOf = ({ keys, rosterKey }: Phase<Game>): string => rosterKey ?? keys[0] ?? "";

const whole = ({ orders }: Turn, key: string): Entry[] =>
  key in orders ? [[key, bareOrders(orders.slot.at(key), Reflect.get(orders, key))]] : [];

/** A pass stands for whatever waits. */
function roster({ orders }: Turn, key: string, hidden: readonly PlayerId[]): Entry {
  const given: ReadonlyMap<PlayerId, unknown> = Reflect.get(orders, key) ?? new Map();
  const shown = (player: PlayerId): Written =>
    hidden.includes(player) || given.get(player) === "pass"
      ? "pass"
      : bareOrders(orders.slot.at(key).at(player), given.get(player));
  return [key, Object.fromEntries([...given.keys(), ...hidden].sort().map((player) => [player, shown(player)]))];
}

function battlesShown({ orders, battles }: Turn, key: string): Entry[] {
  const items = key in orders ? orders.slot.at(key).items() : [];
  const shown = battles.flatMap(({ keys }) => (keys && items.includes(keys.slot) ? [bareOrders(keys.slot, keys)] : []));
  return shown.length > 0 ? [[key, shown]] : [];
}

/** What is written after some orders that wait could betray them, save a battle that is shown. */
export function playedOrders(turn: Turn): WrittenKeys {
  const { waiting, system } = turn;
  const first = waiting[0]?.phase ?? system.phases.length;
  const entries = system.phases.flatMap((phase, index) => {
    const hidden = waiting.filter((go) => go.phase === index).map(({ player }) => player);
    return phase.keys.flatMap((key): Entry[] => {
      if (index < first) return whole(turn, key);
      return hidden.length > 0 && key === rosterKeyOf(phase) ? [roster(turn, key, hidden)] : battlesShown(turn, key);
    });
  });
  return Object.fromEntries([...preludeKeysOf(system).flatMap((key) => whole(turn, key)), ...entries]);
}
