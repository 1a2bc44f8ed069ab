import { addressOf } from "../../core/map/address.ts";
import { isCapital } from "../../systems/mighty-empires/land.ts";
import { RACES } from "../../systems/mighty-empires/messages/terms.ts";
import { heroesOf } from "../../systems/mighty-empires/phases/characters.ts";
import { mightyEmpires as system } from "../../systems/mighty-empires/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";
import { anyOf, randomTurn, type Table } from "./random.ts";

const LAND = ["plains", "plains", "farmland", "forest", "forest", "marsh", "desert", "tundra", "mountain", "mountain"];

function foundCampaign(chance: Chance, players: number, columns: number, rows: number) {
  const cells = cellsOf(columns, rows, (column) => (column ? chance.pick(LAND) : "sea"));
  const seats = chance.shuffled(Array.from({ length: Math.floor((columns - 1) / 2) * rows }, (_, seat) => seat));
  const empires = seats.slice(0, players).map((seat, index) => {
    const [column, row] = [1 + 2 * Math.floor(seat / rows), seat % rows];
    cells[row][column] = "plains";
    const profile = { WS: 5, BS: 4, S: 4, T: 4, W: chance.die(3), I: 4, A: 3, Ld: 9 };
    const characters = {
      [`lord${index}`]: {
        profile,
        points: chance.die(4),
        traits: [chance.pick(["mounted", "regeneration", "goblin"])],
      },
      [`mage${index}`]: { profile, traits: ["wizard"] },
    };
    const hexes = [addressOf({ column: column + 1, row })];
    return [
      `realm${index + 1}`,
      { race: chance.pick(Object.keys(RACES)), capital: addressOf({ column, row }), hexes, gold: 150, characters },
    ];
  });
  const river = Array.from({ length: columns - 1 }, (_, step) =>
    addressOf({ column: columns - 1 - step, row: rows >> 1 }),
  );
  return {
    "campaign.yaml": yaml(
      {
        title: "A random war",
        rules: "mighty-empires",
        "house-rules": { "victory-size": "none" },
        players: Object.fromEntries(empires),
      },
      4,
    ),
    "map.yaml": mapOf(cells, river),
  };
}

/** The score and deeds of the first battle still to be played, and a friendly one after the summer's last. */
function result(turn, _, chance: Chance) {
  const [{ attackers, defenders, keys }, next] = turn.battles.filter(({ outcome }) => outcome === "awaited");
  const path = ["battles"];
  if (!keys) return [{ op: "append", path, value: { attacker: attackers, defender: defenders } }];
  const isFit = ({ player, died, misses }) => [...attackers, ...defenders].includes(player) && !died && misses === 0;
  const deeds = () => (chance.oneIn(12) ? { killed: true } : { kills: chance.die(3) - 1, unscathed: chance.oneIn(2) });
  const heroes = heroesOf(turn).filter(({ character }) => isFit(character));
  const score = [500 + chance.die(900), 500 + chance.die(900)];
  const report = { score, characters: Object.fromEntries(heroes.map(({ id }) => [id, deeds()])) };
  const edits = Object.entries(report).map(([key, value]) => ({ op: "set", path: [...keys.slot.path, key], value }));
  const extra = { attacker: defenders[0], defender: attackers[0], extra: true, winner: defenders[0] };
  return keys.slot.path[0] === path[0] && !next ? [...edits, { op: "append", path, value: extra }] : edits;
}

/** Nobody takes a capital or a last hex, so that the campaign lasts as long as it is asked to. Recruits are rare. */
function choose(offers, chance: Chance, turn) {
  const isFatal = (hex) => isCapital(turn, hex) || turn.hexesOf(hex.owner).length < 2;
  const isWanted = ({ edit: { path, value } }) => {
    if (path[0] === "recruits") return chance.oneIn(50);
    // A spell still to be aimed may take the gold for this one.
    if (value?.roll === null) return !turn.needs.some(({ kind }) => kind === "decision");
    if (value === "pass") return chance.oneIn(2);
    return !value?.conquer || !isFatal(turn.hex(value.conquer));
  };
  return anyOf(offers.filter(isWanted), chance);
}

/** A legal campaign with every rule on, played at random, with a story for each turn and a report for each battle. */
export async function playCampaign({ seed, turns, players, columns = 12, rows = 8, tries = 0 }): Promise<Files> {
  const chance = new Chance(seed);
  const files = foundCampaign(chance, players, columns, rows);
  return playedOut(system, files, turns, chance, randomTurn({ result, choose, steps: 5 } as Table, tries));
}
