import { mention, type PlayerId, type PrivateTable, type Sketch, totalOf, type Value } from "../../kit.ts";
import { armiesOf } from "./armies.ts";
import { countOf, isCharacter, listOf, pointsOf, upkeepOf } from "./composition.ts";
import type { Army, Intel, Purse, Turn, Unit } from "./game.ts";
import { isShelter, supplyLineOf } from "./land.ts";
import { headings, says } from "./messages/dispatch.ts";
import { FIGURES } from "./messages/labels.ts";
import { TYPES } from "./messages/terms.ts";
import { treasuryOf } from "./purses.ts";

function overview(turn: Turn, armies: readonly Army[]): PrivateTable {
  const supplyOf = (army: Army): Value => {
    const line = supplyLineOf(turn, army) ? says.inSupply() : says.cutOff();
    return isShelter(turn, army.at) ? says.sheltered({ line }) : line;
  };
  return {
    title: headings.armies,
    columns: [headings.army, FIGURES.at, FIGURES.points, FIGURES.reserve, FIGURES.upkeep, headings.line],
    rows: armies.map((army) => [
      army.name,
      mention.hex({ hex: army.at }),
      pointsOf(army),
      army.reserve.held,
      upkeepOf(turn.tables, army),
      supplyOf(army),
    ]),
  };
}

const itemsOf = ({ items }: Unit): string => items.join(", ");

const armyList = (title: Value, units: readonly Unit[]): PrivateTable => ({
  title,
  columns: [headings.unit, headings.type, FIGURES.points, headings.items],
  rows: units.map((unit) => [unit.name, TYPES[unit.type], unit.points, itemsOf(unit)]),
});

function account(title: Value, { held, lines }: Purse): PrivateTable {
  let balance = held - totalOf(lines);
  const rows: Value[][] = [[headings.broughtForward, "", balance]];
  for (const { text, amount } of lines) {
    balance += amount;
    rows.push([text, amount, balance]);
  }
  return { title, columns: [headings.entry, headings.amount, headings.balance], rows };
}

/** Rule 14: each finding shows what it names, and no more. */
function reportOf({ target, learned, units }: Intel): PrivateTable[] {
  const title = says.report({ army: target.name });
  if (learned === "everything") return [armyList(title, units)];
  if (learned === "characters") {
    const rows = units.filter(isCharacter).map((unit) => [unit.name, TYPES[unit.type], itemsOf(unit)]);
    return [{ title, columns: [headings.unit, headings.type, headings.items], rows }];
  }
  const rows = (["core", "special", "rare"] as const).map((type) => [TYPES[type], countOf(units, type)]);
  return learned === "composition" ? [{ title, columns: [headings.type, FIGURES.units], rows }] : [];
}

function supplyLines(turn: Turn, armies: readonly Army[]): Sketch {
  const paths = armies.map((army) => {
    const hexes = supplyLineOf(turn, army)?.reverse() ?? [];
    return { kind: "supply", hexes, label: says.supplyLine({ army: army.name }), player: army.owner } as const;
  });
  return { paths: paths.filter(({ hexes }) => hexes.length > 1) };
}

export function dispatch(turn: Turn, player: PlayerId): { tables: PrivateTable[]; sketch: Sketch } {
  const armies = armiesOf(turn, player);
  const { supply, crowns } = treasuryOf(turn, player);
  const isPending = turn.number > 0 && !turn.state.round.isUpkeepPaid;
  const drawnOn = armies.filter(({ reserve }) => reserve.lines.length > 0);
  const tables = [
    ...(armies.length > 0 ? [overview(turn, armies)] : []),
    ...turn.state.round.intel.filter((intel) => intel.player === player).flatMap(reportOf),
    { ...account(headings.bank, supply), note: isPending ? says.upkeepPending() : undefined },
    account(headings.crowns, crowns),
    ...drawnOn.map(({ name, reserve }) => account(says.reserve({ army: name }), reserve)),
    ...armies.map((army) => armyList(army.name, listOf(army))),
  ];
  return { tables, sketch: supplyLines(turn, armies) };
}
