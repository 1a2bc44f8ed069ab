import { addressOf } from "../../core/map/address.ts";
import { FACTIONS, INSTALLATIONS, TERRAINS } from "../../systems/planetary-empires/messages/terms.ts";
import { planetaryEmpires as system } from "../../systems/planetary-empires/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";
import { randomTurn } from "./random.ts";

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

function result(_, { slot }, chance: Chance) {
  const battle = slot.parent;
  if (slot.key !== "winner") return [];
  const won = {
    winner: battle.at(chance.pick(["attacker", "defender"])).text,
    ...(chance.oneIn(5) && { result: "moral" }),
  };
  // Nothing is spent or rolled for a battle that is not fought.
  const unfought = battle.entries().length > 3 ? [] : [{ result: "unplayed" }, { ...won, forfeit: true }];
  const keys = { points: 1500, ...(chance.oneIn(4) ? chance.pick([{ result: "draw" }, ...unfought]) : won) };
  return Object.entries(keys).map(([key, value]) => ({ op: "set", path: [...battle.path, key], value }));
}

/** A legal campaign, played at random, with a story for each turn and a report for each battle. */
export async function playCampaign({ seed, turns, players, columns = 12, rows = 8, tries = 0 }): Promise<Files> {
  const chance = new Chance(seed);
  const files = foundCampaign(chance, players, columns, rows);
  return playedOut(system, files, turns, chance, randomTurn({ result }, tries));
}
