import { addressOf } from "../../core/map/address.ts";
import { armiesIn } from "../../systems/supply-lines/armies.ts";
import { listOf } from "../../systems/supply-lines/composition.ts";
import { LANDS } from "../../systems/supply-lines/messages/terms.ts";
import { supplyLines as system } from "../../systems/supply-lines/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";
import { anyOf, randomTurn } from "./random.ts";

/** At most 400 points. */
const unitsOf = (chance: Chance) => ({
  Captain: { type: "hero", points: 40 + 10 * chance.die(6), items: ["Old sword"] },
  Pikes: { type: "core", points: 40 + 10 * chance.die(6) },
  Bows: { type: "core", points: 40 + 10 * chance.die(6) },
  ...(chance.oneIn(2) && { Guns: { type: chance.pick(["special", "rare"]), points: 100 } }),
});

function foundCampaign(chance: Chance, players: number, columns: number, rows: number): Files {
  const cells = cellsOf(columns, rows, () => chance.pick([...Object.keys(LANDS), "unknown"]));
  const seats = chance.shuffled(Array.from({ length: Math.floor(columns / 2) * rows }, (_, seat) => seat));
  const realms = seats.slice(0, players).map((seat, index) => {
    const [column, row] = [2 * Math.floor(seat / rows), seat % rows];
    cells[row].splice(column, 2, "valley", "village");
    const armies = ["van", "rear"].map((id) => [`${id}${index + 1}`, { reserve: 3, units: unitsOf(chance) }]);
    const [capital, hexes] = [addressOf({ column, row }), [addressOf({ column: column + 1, row })]];
    return [`realm${index + 1}`, { capital, hexes, supply: 2, armies: Object.fromEntries(armies) }];
  });
  return {
    "campaign.yaml": yaml(
      {
        title: "A random war",
        rules: "supply-lines",
        "house-rules": { "game-master": "rotating" },
        players: Object.fromEntries(realms),
      },
      6,
    ),
    "map.yaml": mapOf(cells),
  };
}

function result(turn, { players }, chance: Chance) {
  const meeting = turn.state.round.meetings.find(
    ({ attacker, defender }) => `${[attacker, defender]}` === `${players}`,
  );
  if (!meeting) return [];
  const { at, attacker, defender } = meeting;
  const losses = armiesIn(turn, at)
    .filter(({ owner }) => players.includes(owner))
    .map((army) => {
      const { name, points } = chance.pick(listOf(army));
      return [army.id, { [name]: Math.min(points, 10 * chance.die(8)) }];
    });
  const outcome = chance.oneIn(5) ? { result: "draw" } : { winner: chance.pick(players) };
  const value = { attacker, defender, at, ...outcome, losses: Object.fromEntries(losses) };
  return [{ op: "append", path: ["battles"], value }];
}

/** How seldom an order is even considered. A player who took them all would have no army, or no supply to march. */
const RARITY = { passage: 8, disband: 60, troops: 3, stances: 6 };

/** No capital falls, so that the campaign lasts as long as was asked. */
function choose(offers, chance: Chance, turn) {
  const isMarch = ({ edit }) => edit.path[0] === "moves";
  const fancied = offers.filter(({ edit }) => edit.value !== "pass" && chance.oneIn(RARITY[edit.path[0]] ?? 1));
  const chosen = anyOf(
    fancied.filter((offer) => !isMarch(offer) || !turn.state.capitals.has(offer.at)),
    chance,
  );
  return chosen ?? offers.find(({ edit }) => edit.value === "pass");
}

/** A legal campaign played at random, with a story for each turn and a report for each battle. */
export async function playCampaign({ seed, turns, players, columns = 12, rows = 8, tries }): Promise<Files> {
  const chance = new Chance(seed);
  const play = randomTurn({ result, choose, steps: 4 }, tries);
  return playedOut(system, foundCampaign(chance, players, columns, rows), turns, chance, play);
}
