import { addressOf } from "../../core/map/address.ts";
import { wizardsOfGrob as system } from "../../systems/wizards-of-grob/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";
import { anyOf, randomTurn } from "./random.ts";

/** Likely orders only, and mostly those aimed at a rival's piece or land: left to chance, wizards would never meet. */
function choose(offers, chance: Chance, { state }) {
  const likely = offers.filter(({ at, odds = 1 }) => at && odds >= 0.4);
  const rivals = [...state.lands, ...state.pieces.values()].filter(({ owner }) => owner !== offers[0].edit.path[1]);
  const targets = rivals.flatMap(({ at }) => at);
  const raids = likely.filter(({ at }) => targets.includes(at));
  return anyOf(raids.length > 0 && !chance.oneIn(3) ? raids : likely, chance);
}

/** A plain of any size, with homes and globes strewn over it. */
function ownBoard(chance: Chance, ids: string[], columns: number, rows: number) {
  const hexes = chance.shuffled(
    Array.from({ length: columns * rows }, (_, index) =>
      addressOf({ column: index % columns, row: Math.floor(index / columns) }),
    ),
  );
  const globes = hexes.slice(ids.length, ids.length + Math.ceil(hexes.length / 10));
  return {
    keys: {
      players: Object.fromEntries(ids.map((id, seat) => [id, { home: hexes[seat] }])),
      globes: Object.fromEntries(globes.map((at) => [at, chance.die(6)])),
    },
    files: { "map.yaml": mapOf(cellsOf(columns, rows, () => "plains")) },
  };
}

/** A legal contest: on the default board, unless it is given a size. */
export async function playCampaign({ seed, turns, players, columns, rows = columns, tries }): Promise<Files> {
  const chance = new Chance(seed);
  const ids = ["red", "blue", "green", "white", "gold", "grey"].slice(0, players);
  const { keys, files } = columns
    ? ownBoard(chance, ids, columns, rows)
    : { keys: { players: Object.fromEntries(ids.map((id) => [id, {}])) } };
  const setup = yaml({ title: "A random contest", rules: "wizards-of-grob", "house-rules": { turns }, ...keys });
  return playedOut(
    system,
    { "campaign.yaml": setup, ...files },
    turns,
    chance,
    randomTurn({ choose, steps: 4 }, tries),
  );
}
