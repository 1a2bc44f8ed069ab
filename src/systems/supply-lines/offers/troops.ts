import { type Blank, freeId, LIMITS, type Offer, type PlayerId, unlessPassed, type Written } from "../../../kit.ts";
import { armiesOf } from "../armies.ts";
import {
  type Band,
  bandsOf,
  compositionObjection,
  leastUnitsAt,
  listOf,
  pointsOf,
  spareUnitsAt,
} from "../composition.ts";
import { type Army, isVeiled, type Turn, type Unit } from "../game.ts";
import { capitalsOf } from "../land.ts";
import { says } from "../messages/offers.ts";
import { TYPES, type UnitType } from "../messages/terms.ts";
import { capitalObjection, recruitingObjection } from "../phases/troops.ts";
import { spendable, treasuryOf } from "../purses.ts";
import { amount, bankOf, offer, pieceOf } from "./parts.ts";
import { filling } from "./supply.ts";

const order = (player: PlayerId, value: Written): Offer["edit"] => ({ op: "append", path: ["troops", player], value });

function affordable(turn: Turn, player: PlayerId): number {
  const { point } = turn.tables.troops;
  return point > 0 ? Math.floor(treasuryOf(turn, player).crowns.held / point) : LIMITS.number;
}

function conversion(turn: Turn, player: PlayerId, army?: Army): Offer[] {
  const most = army ? spendable(army) : bankOf(turn, player);
  const { crowns } = turn.tables.troops;
  if (most <= 0) return [];
  return [
    offer(says.convert({ crowns }), order(player, { convert: 1, ...(army && { from: army.id }) }), {
      piece: army && pieceOf(army),
      blanks: [amount(["convert"], says.supply(), most)],
      cost: army ? says.fromArmy({ army: army.name }) : says.fromBank(),
    }),
  ];
}

function unitBlanks({ name, type }: Unit, { min, max }: Band, isNew: boolean, taken: readonly string[] = []): Blank[] {
  const path = ["units", name];
  return [
    ...(isNew
      ? [{ kind: "text", isKey: true, path, taken, label: says.unitName({ type: TYPES[type] }) } as const]
      : []),
    amount([...path, "points"], says.points(), max, min),
    { kind: "text", path: [...path, "items"], label: says.item(), isOptional: true },
  ];
}

/**
 * The fewest units that make an army of some size. Reinforcements add the rest, but an army under a lord must be
 * large from the start, so it may list more.
 */
function raisings(turn: Turn, player: PlayerId): Offer[] {
  const { tables, state } = turn;
  const raise = freeId(`${player}-${turn.number}`, state.armyIds);
  const name: Blank = {
    kind: "text",
    path: ["name"],
    label: says.name(),
    isOptional: true,
    taken: armiesOf(turn, player).map((army) => army.name),
  };
  return bandsOf(tables, 0, affordable(turn, player)).flatMap((band) =>
    (["hero", "lord"] as const).flatMap((leader) => {
      const units = leastUnitsAt(tables, band.min, leader);
      const army = { name: raise, units: new Map(units.map((unit) => [unit.name, unit])) };
      if (pointsOf(army) > band.max || compositionObjection(tables, army)) return [];
      const spare = leader === "lord" ? spareUnitsAt(tables, band.min) : [];
      const blanksOf = (unit: Unit): Blank[] => unitBlanks(unit, { ...band, min: 1 }, true);
      const listed = Object.fromEntries([...units, ...spare].map(({ name, type, points }) => [name, { type, points }]));
      const blanks = [
        name,
        ...units.flatMap(blanksOf),
        ...spare.flatMap(blanksOf).map((blank) => ({ ...blank, isOptional: true })),
      ];
      const action = says.raising({ type: TYPES[leader], min: pointsOf(army) });
      const rest = { action, blanks, total: band, cost: says.perPoint({ point: tables.troops.point }) };
      return capitalsOf(turn, player)
        .filter((at) => !recruitingObjection(turn, player, at))
        .map((at) =>
          offer(says.raise({ action, hex: at }), order(player, { raise, at, units: listed }), { ...rest, at }),
        );
    }),
  );
}

function reserves(turn: Turn, player: PlayerId): Offer[] {
  return (unlessPassed(turn.orders.troops?.get(player)) ?? []).flatMap((order) => {
    const isBare = "raise" in order && order.reserve === undefined;
    const army = isBare && turn.state.armies.find(({ id }) => id === order.raise);
    return army ? filling(turn, army, [...order.slot.path, "reserve"]) : [];
  });
}

/** The points that a unit can gain, old or new, and leave its army legal. */
function roomFor(turn: Turn, army: Army, unit: Unit): Band | undefined {
  const isLegal = ({ min }: Band): boolean => {
    const units = new Map(army.units).set(unit.name, { ...unit, points: unit.points + min });
    return !compositionObjection(turn.tables, { ...army, units });
  };
  const bands = bandsOf(turn.tables, pointsOf(army), affordable(turn, army.owner));
  const first = bands.find(isLegal);
  const broken = first && bands.find((band) => band.min > first.min && !isLegal(band));
  return first && { min: first.min, max: broken ? broken.min - 1 : (bands.at(-1) ?? first).max };
}

function reinforcements(turn: Turn, army: Army): Offer[] {
  const recruits = (Object.keys(TYPES) as UnitType[]).map(
    (type): Unit => ({ name: freeId(type, [...army.units.keys()]), type, points: 0, items: [] }),
  );
  return [...listOf(army), ...recruits].flatMap((unit) => {
    const room = roomFor(turn, army, unit);
    if (!room) return [];
    const isNew = recruits.includes(unit);
    const values = { army: army.name, name: unit.name, type: TYPES[unit.type] };
    const units = { [unit.name]: { ...(isNew && { type: unit.type }), points: room.min } };
    const edit = order(army.owner, { reinforce: army.id, units });
    const cost = says.perPoint({ point: turn.tables.troops.point });
    const rest = { piece: pieceOf(army), blanks: unitBlanks(unit, room, isNew, [...army.units.keys()]), cost };
    return offer((isNew ? says.recruit : says.reinforce)(values), edit, rest);
  });
}

export function recruitments(turn: Turn, player: PlayerId): Offer[] {
  if (turn.orders.troops?.get(player) === "pass") return [];
  const isUnlisted = ({ units }: Army): boolean => isVeiled(turn, player) && units.size === 0;
  const garrisons = armiesOf(turn, player).filter(({ at }) => !capitalObjection(turn, player, at));
  return [
    ...[undefined, ...garrisons].flatMap((army) => conversion(turn, player, army)),
    ...raisings(turn, player),
    ...reserves(turn, player),
    ...garrisons.flatMap((army) =>
      recruitingObjection(turn, player, army.at) || isUnlisted(army) ? [] : reinforcements(turn, army),
    ),
  ];
}
