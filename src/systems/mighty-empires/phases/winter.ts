import {
  d6,
  decide,
  EVERYONE,
  field,
  type Hex,
  NEWS,
  type PlayerId,
  pick,
  type Roll,
  read,
  refuse,
  rollFor,
  type Slot,
} from "../../../kit.ts";
import { empireOf, fortunesOf, type Turn } from "../game.ts";
import {
  cede,
  hasLand,
  inPlay,
  isCapital,
  isFortified,
  linksOf,
  rivalsAround,
  rivalsOf,
  settlementOn,
} from "../land.ts";
import { WINTER_EVENTS, type WinterEvent } from "../messages/terms.ts";
import { says } from "../messages/winter.ts";
import { rollerFor } from "../perils.ts";
import { raceOf } from "../races.ts";
import { GOLD, pay } from "../treasury.ts";
import { barrenBecause } from "../yields.ts";
import { wakeDragons } from "./dragons.ts";

type Rule = (turn: Turn, player: PlayerId, slot: Slot) => void;

function defect(turn: Turn, hex: Hex, from: PlayerId, to: PlayerId, die?: Roll): void {
  turn.tell(EVERYONE, says.defected({ settlement: settlementOn(turn, hex), from, to }), {
    dice: [die],
    headline: { weight: NEWS.great, text: says.defectionHeadline({ hex: hex.at, to }) },
    draws: { markers: [{ at: hex.at, icon: "revolt" }] },
    changes: cede(turn, hex, to),
  });
}

const rebellion: Rule = (turn, player, slot) => {
  if (slot.at("to").node?.kind === "mapping") refuse(slot.at("to"), says.oneHeir());
  const rivals = turn.inCampaignOrder(rivalsOf(turn, player));
  const seats = turn.hexesOf(player).filter((hex) => isFortified(hex) && !isCapital(turn, hex) && rivals.length > 0);
  const at = decide(
    turn,
    slot.at("at"),
    seats.map((hex) => hex.at),
    says.whichRebels({ player }),
    rivals.length > 0 ? turn.hexesOf(player).map((hex) => hex.at) : [],
  );
  if (seats.length === 0 && at === undefined) turn.tell(EVERYONE, says.noRebels({ player }));
  if (at === undefined) return;
  const gaps = rivals.map((rival) => Math.min(...turn.hexesOf(rival).map((hex) => turn.map.distance(at, hex.at))));
  const nearest = rivals.filter((_, index) => gaps[index] === Math.min(...gaps));
  const to = pick(turn, slot.at("to"), nearest, says.whoGains({ hex: at }), rivals);
  if (to !== undefined) defect(turn, turn.hex(at), player, to);
};

const plague: Rule = (turn, player) => {
  const isImmune = raceOf(turn, player).deathless;
  if (!isImmune) empireOf(turn, player).plagues.push(turn.number + 1);
  turn.tell(
    EVERYONE,
    isImmune ? says.deathless({ player }) : says.plague({ player, points: turn.tables.armies.plague }),
  );
};

const raiders: Rule = (turn, player, slot) => {
  const { raided } = fortunesOf(turn, player);
  const border = turn.hexesOf(player).filter((hex) => rivalsAround(turn, hex).length > 0);
  turn.needsNoDice(slot.at("effect"), says.notOnTheBorder());
  const dice = border.map(({ at }) => {
    const rolled = turn.roll(slot.at("effect").at(at), d6(), { what: says.theRaiders({ hex: at }), wants: "high" });
    if (rolled && rolled.total <= turn.tables.winter.raiders) raided.add(at);
    return rolled;
  });
  if (turn.isInDoubt([player])) return;
  turn.tell(EVERYONE, raided.size > 0 ? says.raided({ player, hex: [...raided] }) : says.notRaided({ player }), {
    dice,
  });
};

const bumperHarvest: Rule = (turn, player) => {
  const isLinked = linksOf(turn, player);
  const isReaped = (hex: Hex): boolean => !turn.tables["harvest-skips-barren"] || !barrenBecause(turn, hex, isLinked);
  const hexes = turn.hexesOf(player).filter(isReaped).length;
  const gold = hexes * turn.tables.winter["bumper-harvest"];
  turn.tell(EVERYONE, says.harvest({ player, gold, hexes }), { changes: pay(turn, player, gold) });
};

const tribute: Rule = (turn, player, slot) => {
  const won = rollFor(turn, slot.at("effect"), turn.tables.winter.tribute, {
    what: says.theTribute({ player }),
    affects: GOLD,
  });
  if (won)
    turn.tell(EVERYONE, says.tribute({ player, gold: won.amount }), {
      dice: won.dice,
      changes: pay(turn, player, won.amount),
    });
};

/** The largest empire that this has not yet struck this winter. */
function strike(turn: Turn, scourge: "famine" | "revolution"): PlayerId | undefined {
  const victim = inPlay(turn).findLast((player) => !fortunesOf(turn, player).befell.includes(scourge));
  if (victim !== undefined) fortunesOf(turn, victim).befell.push(scourge);
  return victim;
}

const famine: Rule = (turn) => {
  const player = strike(turn, "famine");
  if (player === undefined) return;
  if (raceOf(turn, player).deathless) turn.tell(EVERYONE, says.deathless({ player }));
  else
    turn.tell(EVERYONE, says[turn.tables.famine]({ player }), {
      headline: { weight: NEWS.notable, text: says.famineHeadline({ player }) },
    });
};

const revolution: Rule = (turn, _, slot) => {
  const player = strike(turn, "revolution");
  if (player === undefined) return;
  // Judged before any changes hands.
  const restless = turn
    .hexesOf(player)
    .filter(isFortified)
    .map((hex) => ({ hex, rivals: rivalsAround(turn, hex) }));
  const others = rivalsOf(turn, player);
  if (slot.at("to").text !== undefined) refuse(slot.at("to"), says.heirsByHex());
  turn.tell(EVERYONE, says.revolution({ player }));
  turn.needsNoDice(slot.at("effect"), says.notRestless({ player }));
  for (const { hex, rivals } of restless.filter((seat) => seat.rivals.length > 0)) {
    const settlement = settlementOn(turn, hex);
    const rolled = turn.roll(slot.at("effect").at(hex.at), d6(), {
      what: says.theRevolution({ settlement }),
      player: rollerFor(turn, player),
      wants: "high",
    });
    if (rolled && rolled.total > turn.tables.winter.revolution)
      turn.tell(EVERYONE, says.loyal({ settlement }), { dice: [rolled] });
    else if (rolled) {
      const to = pick(turn, slot.at("to").at(hex.at), rivals, says.whoGains({ hex: hex.at }), others);
      if (to !== undefined) defect(turn, hex, player, to, rolled);
    }
  }
  for (const heir of slot.at("to").entries()) {
    const hex = turn.hex(read(field.hex, heir.asKey()));
    if (hex.owner === player || !restless.some((seat) => seat.hex === hex))
      turn.warn(heir, says.noDefection({ hex: hex.at }), [...turn.actors, player]);
  }
};

const changesTaxes =
  (event: "peasant-revolt" | "rich-trade"): Rule =>
  (turn, player) => {
    fortunesOf(turn, player).befell.push(event);
    turn.tell(EVERYONE, says[event]({ player, gold: turn.tables.winter["rich-trade"] }));
  };

const revolt: Rule = (turn, player, slot) => {
  changesTaxes("peasant-revolt")(turn, player, slot);
  const { income } = fortunesOf(turn, player);
  if (!turn.tables["revolt-halves-income"] || income === 0) return;
  const gold = Math.min(Math.floor(income / 2), empireOf(turn, player).gold);
  turn.tell(EVERYONE, says.incomeHalved({ player, income, gold }), { changes: pay(turn, player, -gold) });
};

const RULES: Record<WinterEvent, Rule> = {
  dragons: wakeDragons,
  "peasant-revolt": revolt,
  rebellion,
  plague,
  raiders,
  "rich-trade": changesTaxes("rich-trade"),
  "bumper-harvest": bumperHarvest,
  tribute,
  famine,
  revolution,
};

/** The keys, other than dice, that only some events have. */
const OWN_KEYS: Readonly<Record<string, readonly WinterEvent[]>> = {
  lair: ["dragons"],
  land: ["dragons"],
  at: ["rebellion"],
  to: ["rebellion", "revolution"],
};

function endureOne(turn: Turn, player: PlayerId, slot: Slot): void {
  const rolled = turn.roll(slot.at("roll"), d6(2), { what: says.theWinter({ player }) });
  const event = turn.tables.winter.table[(rolled?.total ?? 0) - 2];
  if (!event) return;
  const name = WINTER_EVENTS[event];
  turn.tell(EVERYONE, says.rolled({ player, name }), { dice: [rolled] });
  turn.needsNoDice(slot, says.notForThis({ name }));
  for (const [key, events] of Object.entries(OWN_KEYS)) {
    if (slot.at(key).isWritten && !events.includes(event))
      turn.warn(slot.at(key), says.strayKey({ key: slot.at(key).name, name }));
  }
  RULES[event](turn, player, slot);
}

/** Each player rolls, largest first. */
export function endureWinter(turn: Turn): void {
  const { winter } = turn.orders;
  for (const player of turn.world.players.toSorted(
    (a, b) => turn.world.order.indexOf(b) - turn.world.order.indexOf(a),
  )) {
    const slot = turn.orders.slot.at("winter").at(player);
    const order = winter instanceof Map ? winter.get(player) : undefined;
    if (hasLand(turn, player)) turn.carryOut(player, order, () => endureOne(turn, player, slot));
    else turn.needsNoDice(slot, says.landless({ player }));
  }
}
