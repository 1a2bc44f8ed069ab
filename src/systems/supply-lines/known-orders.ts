/** A turn's orders as one player knows them: their own, and what all have been told of the others'. */
import { ALLOWED, bareOrders, namesakeOf, type PlayerId, type Slot, unlessPassed, type Written } from "../../kit.ts";
import type { Sighting, Turn } from "./game.ts";
import type { BattleOrder, MoveOrder, SpyOrder } from "./keys.ts";
import { STRANGER } from "./phases/espionage.ts";

interface Armies {
  readonly own: readonly Sighting[];
  /** The other players', as far as they are in sight. */
  readonly seen: readonly Sighting[];
}

type Keyed = Record<string, Written>;

const defined = (keys: Record<string, Written | undefined>): Keyed =>
  Object.fromEntries(Object.entries(keys).filter((entry): entry is [string, Written] => entry[1] !== undefined));

const unlessEmpty = <T extends object>(keys: T): T | undefined => (Object.keys(keys).length > 0 ? keys : undefined);

const idAmong = (armies: readonly Sighting[], typed: string | undefined): string | undefined =>
  namesakeOf(
    typed ?? "",
    armies.map(({ id }) => id),
  );

/** Of a mapping by army, the entries of these armies. */
function entriesOf(
  armies: readonly Sighting[],
  slot: Slot,
  read: ReadonlyMap<string, unknown> | undefined,
): Keyed | undefined {
  const entries = [...(read ?? [])].flatMap(([typed, order]) => {
    const id = idAmong(armies, typed);
    return id === undefined ? [] : [[id, bareOrders(slot.at(typed), order)]];
  });
  return unlessEmpty(Object.fromEntries(entries));
}

/** A spy learns whether they were outbid, and not by how much. Their target learns only that somebody tried. */
function spyingOf(turn: Turn, player: PlayerId, { own, seen }: Armies): Written[] {
  const { given = [], passed = [] } = turn.orders.espionage ?? {};
  const isOwn = (slot: Slot): boolean => idAmong(own, slot.text) !== undefined;
  const sent = given
    .filter(({ army }) => isOwn(army))
    .map(({ army, target, bid, counter, allow }: SpyOrder) => {
      const ids = { army: idAmong(own, army.text), target: idAmong(seen, target.text) ?? STRANGER };
      return defined({ ...ids, bid, counter: bid <= (unlessPassed(counter) ?? 0) ? bid : 0, allow: allow && ALLOWED });
    });
  const suffered = given
    .filter(({ target }) => isOwn(target))
    .map(({ counter, slot }) => {
      const answer = unlessPassed(counter) ?? (counter === undefined && !slot.at("roll").isWritten ? undefined : 0);
      return defined({ army: STRANGER, target: own[0]?.id, bid: 0, counter: answer });
    });
  return [...sent, ...suffered, ...(passed.includes(player) ? [{ [player]: "pass" }] : [])];
}

/** Each is allowed, since nobody can tell what it cost or broke. */
function moveOf(order: MoveOrder, armies: readonly Sighting[], isOwn: boolean): Written {
  const idOf = ({ text }: Slot): string => idAmong(armies, text) ?? STRANGER;
  const keys = defined({ army: idOf(order.army), stance: order.stance, allow: ALLOWED });
  if ("path" in order) return { ...keys, path: [...order.path] };
  if ("explore" in order) return { ...keys, explore: order.explore };
  if ("merge" in order) return { ...keys, merge: idOf(order.merge) };
  return { ...keys, transfer: isOwn ? order.transfer.map(({ text }) => text ?? "") : [STRANGER], to: idOf(order.to) };
}

function battleOf(order: BattleOrder, own: readonly Sighting[]): Written {
  const { attacker, defender, at, winner, result, forfeit, retreat, losses, slot } = order;
  const ownLosses = entriesOf(own, slot.at("losses"), losses);
  return defined({
    attacker,
    defender,
    at,
    winner,
    result,
    forfeit,
    retreat,
    "from-turn": order["from-turn"],
    losses: ownLosses,
    allow: ALLOWED,
  });
}

function secretOrders(turn: Turn, player: PlayerId, armies: Armies): Keyed {
  const { slot, disband, desertion, provision, troops } = turn.orders;
  const recruited = troops?.get(player);
  return defined({
    disband: entriesOf(armies.own, slot.at("disband"), disband),
    desertion: entriesOf(armies.own, slot.at("desertion"), desertion),
    provision: entriesOf(armies.own, slot.at("provision"), provision),
    troops: recruited && {
      [player]: recruited === "pass" ? recruited : bareOrders(slot.at("troops").at(player), recruited),
    },
    espionage: unlessEmpty(spyingOf(turn, player, armies)),
  });
}

/** Hexes go by their address, since the GM may have typed a name that is still under the fog. */
export function knownOrders(turn: Turn, player: PlayerId | undefined, armies: Armies): Keyed {
  const { slot, order, weather, passage, moves, stances, battles } = turn.orders;
  const { queued } = turn.state.round;
  const all = [...armies.own, ...armies.seen];
  const marches = turn.world.players.flatMap((id) => {
    const given = moves?.get(id);
    const played =
      given === "pass" || queued.includes(id) ? "pass" : given?.map((one) => moveOf(one, all, id === player));
    return given && played ? [[id, played]] : [];
  });
  const told = [...armies.own, ...armies.seen.filter(({ owner }) => !queued.includes(owner))];
  const fought = battles?.filter((battle) => turn.battles.some(({ keys }) => keys === battle)) ?? [];
  const { block, ease, "approved-by": approvers, "refused-by": refusers } = weather ?? {};
  return defined({
    order,
    weather: weather && defined({ block, ease, "approved-by": approvers, "refused-by": refusers, allow: ALLOWED }),
    passage: passage && bareOrders(slot.at("passage"), passage),
    ...(player !== undefined && secretOrders(turn, player, armies)),
    moves: unlessEmpty(Object.fromEntries(marches)),
    stances: entriesOf(told, slot.at("stances"), stances),
    battles: unlessEmpty(fought.map((battle) => battleOf(battle, armies.own))),
  });
}
