import { load } from "js-yaml";
import type { Turn } from "../../core/engine/turn.ts";
import { addressOf } from "../../core/map/address.ts";
import { rollTurn } from "../../core/session/roll.ts";
import { FACTIONS, INSTALLATIONS, PHASES, TERRAINS } from "../../systems/planetary-empires/messages/terms.ts";
import { planetaryEmpires as system } from "../../systems/planetary-empires/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";

const MOST_STARTING_HEXES = 6;

/** Each army starts on a run of hexes along a path that snakes down and up the columns. Its last two are special. */
function foundCampaign(chance: Chance, players: number, columns: number, rows: number): Files {
  const path = Array.from({ length: columns * rows }, (_, step) => {
    const column = Math.floor(step / rows);
    return addressOf({ column, row: column % 2 ? rows - 1 - (step % rows) : step % rows });
  });
  const specials = path.splice(-2);
  const stride = Math.floor(path.length / players);
  const size = Math.min(stride, MOST_STARTING_HEXES);
  const armies = Array.from({ length: players }, (_, seat) => ({
    // The first is of disorder, so that everyone has somebody to fight.
    faction: seat === 0 ? "daemons" : chance.pick(Object.keys(FACTIONS)),
    hexes: path.slice(seat * stride, seat * stride + size),
  }));
  const built = [...armies.flatMap(({ hexes }) => hexes.filter(() => chance.oneIn(2))), ...specials];
  const river = Array.from({ length: columns }, (_, column) => addressOf({ column, row: rows >> 1 }));
  return {
    "campaign.yaml": yaml({
      title: "A random quadrant",
      rules: "planetary-empires",
      "house-rules": { "victory-size": "none", "starting-hexes": size },
      players: Object.fromEntries(armies.map((army, seat) => [`army${seat + 1}`, army])),
      specials: Object.fromEntries(specials.map((at, index) => [at, { name: `Relic ${index + 1}` }])),
      buildings: Object.fromEntries(built.map((at) => [at, chance.pick(Object.keys(INSTALLATIONS))])),
    }),
    "map.yaml": mapOf(
      cellsOf(columns, rows, () => chance.pick(Object.keys(TERRAINS))),
      river,
    ),
  };
}

function resultOf(turn: Turn, { attacker, defender }, chance: Chance) {
  if (chance.oneIn(6)) return { result: chance.pick(["draw", "draw", "unplayed"]) };
  const winner = chance.pick([attacker, defender]);
  const targets = turn.hexesOf(attacker);
  const capture = winner === attacker ? {} : targets.length > 0 && { hex: chance.pick(targets).at };
  return {
    winner,
    ...(chance.oneIn(5) && chance.pick([{ result: "moral" }, { forfeit: true }])),
    ...(capture && !chance.oneIn(10) && { capture }),
  };
}

function playRound(previous: Turn, chance: Chance) {
  const rolled = (orders) => {
    const { text, turn } = rollTurn(previous, { path: "turn.yaml", text: yaml(orders) }, chance.die);
    const { "machine-rolled": _, ...filled } = load(text);
    return { orders: filled, turn };
  };
  const { orders, turn } = rolled({ title: `Round ${previous.number + 1}` });
  const battles = [];
  // The options read the attacks declared so far from the turn's orders.
  turn.orders.battles = battles;
  for (const player of turn.world.order) {
    const options = system.options(turn, player).filter(({ phase }) => phase === PHASES.attacks);
    if (options.length > 0) battles.push(...load(chance.pick(options).order));
  }
  const fought = battles.map((battle) => ({ ...battle, points: 1500, ...resultOf(turn, battle, chance) }));
  return rolled({ ...orders, battles: chance.shuffled(fought) });
}

/** A legal campaign, played at random, with a story for each turn and a report for each battle. */
export async function playCampaign({ seed, turns, players, columns = 12, rows = 8 }): Promise<Files> {
  const chance = new Chance(seed);
  return playedOut(system, foundCampaign(chance, players, columns, rows), turns, chance, playRound);
}
