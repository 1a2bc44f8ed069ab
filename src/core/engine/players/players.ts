import { EMBLEMS } from "../../chronicle/vocabulary.ts";
import { refuse } from "../../input/fields/field.ts";
import { LIMITS } from "../../input/limits.ts";
import { namesakeOf } from "../../language/fold.ts";
import { nameFromId } from "../../language/grammar.ts";
import { callOff } from "../battles/postponed.ts";
import { EVERYONE, NEWS } from "../events.ts";
import type { PlayerKeys } from "../keys/keys.ts";
import { says } from "../messages/players.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId, Realm } from "../world.ts";
import { PALETTE } from "./palette.ts";

/** The wish if it is free, else the first that is; once all are taken they come round again. */
function firstFree<T>(all: readonly T[], wish: T | undefined, taken: readonly (T | undefined)[], seat: number): T {
  const choices = wish === undefined ? all : [wish, ...all];
  return choices.find((choice) => !taken.includes(choice)) ?? (all[seat % all.length] as T);
}

function realmOf(turn: Turn, id: PlayerId, keys: PlayerKeys, joiners: readonly PlayerKeys[]): Realm {
  const livery = turn.system.livery?.(turn.tables, keys);
  const others = [...turn.world.realms.values(), ...joiners];
  const colours = others.map(({ colour }) => colour);
  const emblems = others.map(({ emblem }) => emblem).filter((taken) => typeof taken === "string");
  const seat = turn.world.realms.size;
  const { emblem, arms } = turn.armsOf(keys.emblem);
  return {
    id,
    name: keys.name ?? nameFromId(id),
    people: livery?.people,
    playedBy: keys["played-by"] ?? [],
    colour: keys.colour ?? firstFree(PALETTE, livery?.colour, colours, seat),
    emblem: emblem ?? firstFree(EMBLEMS, livery?.emblem, emblems, seat),
    arms,
    joined: turn.number,
  };
}

/** Seats the founders, or a turn's joiners. A player who left may come back, under the name that they had. */
export function seat(turn: Turn, joiners: ReadonlyMap<PlayerId, PlayerKeys>): void {
  const { world } = turn;
  for (const [id, keys] of joiners) {
    turn.carryOut(id, keys, () => {
      const namesake = namesakeOf(id, world.realms.keys());
      if (namesake !== undefined && (namesake !== id || world.players.includes(id))) {
        refuse(keys.slot, says.alreadyPlays({ id: namesake }));
      }
      if (world.realms.size >= LIMITS.players) refuse(keys.slot, says.tooMany({ most: LIMITS.players }));
      if (namesake === undefined) world.realms.set(id, realmOf(turn, id, keys, [...joiners.values()]));
      const changes = turn.measure([id, ...world.players], () => {
        world.players = [...world.players, id];
        turn.system.join(turn, id, keys);
      });
      if (turn.number === 0) return;
      const headline = { weight: NEWS.great, text: says.joinsHeadline({ player: id }) };
      turn.tell(EVERYONE, says.joins({ player: id }), { changes, headline });
    });
  }
}

/** Frees a leaver's hexes, and gives what hands them on once the joiners are seated. */
function depart(turn: Turn, player: PlayerId, heir: PlayerId | undefined): () => void {
  const hexes = turn.hexesOf(player);
  let bequeath: (heir: PlayerId) => void = () => {};
  const changes = turn.measure(turn.world.players, () => {
    bequeath = turn.system.leave(turn, player);
    for (const hex of hexes) hex.owner = undefined;
    turn.world.players = turn.world.players.filter((other) => other !== player);
  });
  const headline = { weight: NEWS.great, text: says.leavesHeadline({ player }) };
  turn.tell(EVERYONE, says.leaves({ player }), { changes, headline });
  callOff(turn, player);
  return () => {
    if (heir === undefined || !turn.world.players.includes(heir)) return;
    const inherited = turn.measure(turn.world.players, () => {
      for (const hex of hexes) hex.owner ??= heir;
      bequeath(heir);
    });
    turn.tell(EVERYONE, says.inherits({ heir, player }), { changes: inherited });
  };
}

export function comeAndGo(turn: Turn): void {
  const bequests: (() => void)[] = [];
  for (const { player, to, slot } of turn.orders.leave ?? []) {
    turn.carryOut(player, undefined, () => {
      if (!turn.world.players.includes(player)) refuse(slot, says.notPlaying({ player }));
      bequests.push(depart(turn, player, to));
    });
  }
  seat(turn, turn.orders.join ?? new Map());
  for (const bequeath of bequests) bequeath();
  turn.world.order = turn.world.players;
  const absent = turn.inCampaignOrder(turn.orders.absent ?? []);
  if (absent.length > 0) turn.tell(EVERYONE, says.absent({ player: absent }), { departure: "absent" });
}
