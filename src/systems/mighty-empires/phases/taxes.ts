import {
  type Addend,
  badDice,
  d6,
  diceAt,
  diceName,
  EVERYONE,
  type Formula,
  type Hex,
  lacksDice,
  numbersFor,
  type PlaceId,
  type PlayerId,
  type Roll,
  rollFrom,
  Slot,
  sum,
  totalOf,
  type Value,
  worthOf,
} from "../../../kit.ts";
import { fortunesOf, isUnder, type Turn } from "../game.ts";
import { buildingOn, inPlay, linksOf } from "../land.ts";
import { says } from "../messages/revenue.ts";
import { SPELLS, WINTER_EVENTS } from "../messages/terms.ts";
import { raceOf } from "../races.ts";
import { taxDiceOf } from "../tax-keys.ts";
import { GOLD, pay } from "../treasury.ts";
import { barrenBecause, taxesOf } from "../yields.ts";

interface Levy {
  readonly working: Addend[];
  readonly dice: Roll[];
}

/** Two rolls that pay alike, as one. */
const joined = (a: Formula, b: Formula): Formula => ({ ...a, count: a.count + b.count, plus: a.plus + b.plus });

/** Shares a hex's flat list of numbers among its rolls: every face, a total for each, or one total if both pay alike. */
function shareOut<Die>(numbers: readonly Die[], parts: readonly Formula[]): [Formula, Die[]][] | undefined {
  const [land, building] = parts;
  if (land && numbers.length === sum(parts.map(({ count }) => count))) {
    return parts.map((part, index) => [part, numbers.slice(index * land.count, index * land.count + part.count)]);
  }
  if (numbers.length === parts.length) return parts.map((part, index) => [part, numbers.slice(index, index + 1)]);
  const payAlike = land && building && land.times === building.times && land.sides === building.sides;
  return payAlike && numbers.length === 1 ? [[joined(land, building), [...numbers]]] : undefined;
}

/** A hex's tax: the rolls as its owner makes them, and what it pays without any. */
function dueFrom(turn: Turn, player: PlayerId, hex: Hex): { parts: Formula[]; fixed: number } {
  const penalty = raceOf(turn, player)["tax-roll"] ?? 0;
  const all = taxesOf(turn, hex, isUnder(turn, "drought", hex.at));
  const parts = all.filter(({ count }) => count > 0).map((part) => ({ ...part, plus: part.plus + penalty }));
  const fixed = sum(all.filter(({ count }) => count === 0).map(({ plus }) => plus));
  return { parts, fixed };
}

/** Rule 20. */
function taxHex(turn: Turn, player: PlayerId, hex: Hex, slot: Slot, levy: Levy): void {
  const { parts, fixed } = dueFrom(turn, player, hex);
  if (fixed > 0) levy.working.push({ text: says.fixedTax({ hex: hex.at }), amount: fixed });
  if (!parts[0]) return;
  const dice = { count: sum(parts.map(({ count }) => count)), sides: parts[0].sides };
  const ask = { what: says.theTaxes({ hex: hex.at }), wants: "high", affects: GOLD } as const;
  // The land's roll may stand where the building's is waived, or the other way round.
  const numbers = numbersFor(turn, slot, dice, ask) ?? (slot.items().length > 1 ? diceAt(slot) : undefined);
  const shares = numbers && shareOut(numbers, parts);
  if (numbers && !shares) {
    if (numbers.length > parts.length && numbers.length < dice.count)
      lacksDice(turn, slot, { ...dice, count: dice.count - numbers.length }, ask);
    else badDice(turn, slot, says.badTaxDice({ hex: hex.at, formulas: parts.map(diceName) }), ask);
  }
  for (const [formula, written] of shares ?? []) {
    if (!written.every((die) => die !== "waived")) continue;
    const rolled = rollFrom(turn, slot, written, formula, ask);
    if (!rolled) return;
    const text = says.taxRoll({ hex: hex.at, formula: diceName(formula), rolled: written.join("+") });
    levy.dice.push(rolled);
    levy.working.push({ text, amount: worthOf(formula, rolled.total) });
  }
}

function ravagedBecause(turn: Turn, player: PlayerId, at: PlaceId): Value | undefined {
  if (turn.state.year.scorched?.has(at)) return says.scorched({ hex: at });
  return fortunesOf(turn, player).raided.has(at) ? says.raided({ hex: at }) : undefined;
}

const tradesRichly = (turn: Turn, player: PlayerId, hex: Hex): boolean =>
  buildingOn(hex) === "city" && fortunesOf(turn, player).befell.includes("rich-trade");

const commonStep = (a: number, b: number): number => (b === 0 ? a : commonStep(b, a % b));

/** Why no dice could have given an empire this total, if none could. */
function totalObjection(turn: Turn, player: PlayerId, total: number): Value | undefined {
  const isLinked = linksOf(turn, player);
  const paying = turn
    .hexesOf(player)
    .filter((hex) => !barrenBecause(turn, hex, isLinked) && !ravagedBecause(turn, player, hex.at));
  const dues = paying.map((hex) => dueFrom(turn, player, hex));
  const rolls = dues.flatMap(({ parts }) => parts);
  const trade = paying.filter((hex) => tradesRichly(turn, player, hex)).length * turn.tables.winter["rich-trade"];
  const sure = trade + sum(dues.map(({ fixed }) => fixed));
  const least = sure + sum(rolls.map((part) => worthOf(part, part.count)));
  const most = sure + sum(rolls.map((part) => worthOf(part, part.count * part.sides)));
  const step = rolls.map(({ times }) => times).reduce(commonStep, 0);
  if (least === most) return total === most ? undefined : says.onlyTotal({ player, total, most });
  const isPossible = total >= least && total <= most && (total - least) % step === 0;
  return isPossible ? undefined : says.impossibleTotal({ player, total, least, most, step });
}

function levyByHex(turn: Turn, player: PlayerId): Levy {
  const levy: Levy = { working: [], dice: [] };
  const isLinked = linksOf(turn, player);
  for (const hex of turn.hexesOf(player)) {
    const { at } = hex;
    const slot = taxDiceOf(turn.orders.slot.at("taxes"), at);
    const because = barrenBecause(turn, hex, isLinked) ?? ravagedBecause(turn, player, at);
    if (because) {
      turn.needsNoDice(slot, because);
      levy.working.push({ text: because, amount: 0 });
      continue;
    }
    taxHex(turn, player, hex, slot, levy);
    if (tradesRichly(turn, player, hex)) {
      levy.working.push({ text: says.richTrade({ hex: at }), amount: turn.tables.winter["rich-trade"] });
    }
  }
  return levy;
}

/** Rule 21: doubled, then halved once for each misfortune, rounding up each time. */
function adjust(turn: Turn, player: PlayerId, working: Addend[]): void {
  const { befell } = fortunesOf(turn, player);
  if (befell.includes("abundance"))
    working.push({ text: says.doubled({ cause: SPELLS.abundance }), amount: totalOf(working) });
  for (const misfortune of befell) {
    const isHalving =
      misfortune === "bad-harvest" ||
      misfortune === "peasant-revolt" ||
      (misfortune === "famine" && !raceOf(turn, player).deathless);
    if (!isHalving) continue;
    const cause = misfortune === "bad-harvest" ? SPELLS[misfortune] : WINTER_EVENTS[misfortune];
    working.push({ text: says.halved({ cause }), amount: 0 - Math.floor(totalOf(working) / 2) });
  }
}

function exemptionOf(turn: Turn, player: PlayerId): Value | undefined {
  const { untaxed, deathless } = raceOf(turn, player);
  if (untaxed) return says.untaxed({ player });
  const isStarving =
    turn.tables.famine === "no-taxes" && !deathless && fortunesOf(turn, player).befell.includes("famine");
  return isStarving ? says.starving({ player }) : undefined;
}

function taxEmpire(
  turn: Turn,
  player: PlayerId,
  total: { readonly total: number; readonly slot: Slot } | undefined,
): void {
  const exemption = exemptionOf(turn, player);
  if (exemption || total) {
    for (const { at } of turn.hexesOf(player))
      turn.needsNoDice(taxDiceOf(turn.orders.slot.at("taxes"), at), exemption ?? says.totalGiven({ player }));
  }
  if (exemption) {
    if (total) turn.warn(total.slot, says.totalIgnored({ because: exemption }));
    turn.tell(EVERYONE, says.noTaxes({ because: exemption }));
    return;
  }
  const { working, dice } = total
    ? { working: [{ text: says.rolledAtHome(), amount: total.total }], dice: [] }
    : levyByHex(turn, player);
  // Anyone's winter can change anyone's taxes.
  if (turn.isInDoubt(turn.world.order) || turn.isInDoubt([player], GOLD)) return;
  if (total) turn.query(total.slot, totalObjection(turn, player, total.total));
  adjust(turn, player, working);
  const gold = totalOf(working);
  turn.tell(EVERYONE, says.taxed({ player, gold }), { working, dice, changes: pay(turn, player, gold) });
}

function waiveTaxes(turn: Turn, player: PlayerId, slot: Slot): void {
  numbersFor(turn, slot, d6(), { what: says.theirTaxes({ player }) });
}

export function levyTaxes(turn: Turn): void {
  const playing = inPlay(turn);
  const { taxes } = turn.orders;
  turn.needsNoDice(turn.orders.slot.at("taxes"), says.noTaxThere());
  for (const player of new Set([...playing, ...turn.world.players])) {
    const written = taxes instanceof Slot ? taxes : taxes?.get(player);
    const total = written instanceof Slot ? undefined : written;
    const collect = (): void =>
      written instanceof Slot ? waiveTaxes(turn, player, written) : taxEmpire(turn, player, total);
    if (playing.includes(player)) turn.carryOut(player, total, collect);
    else if (total) turn.warn(total.slot, says.totalIgnored({ because: says.landless({ player }) }));
  }
}
