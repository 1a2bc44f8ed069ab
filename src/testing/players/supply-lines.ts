import { load } from "js-yaml";
import { playTurn, turnInPlay } from "../../core/engine/replay/read-turn.ts";
import { addressOf } from "../../core/map/address.ts";
import { armiesIn, armiesOf } from "../../systems/supply-lines/armies.ts";
import { listOf } from "../../systems/supply-lines/composition.ts";
import { capitalsOf } from "../../systems/supply-lines/land.ts";
import { LANDS, PHASES } from "../../systems/supply-lines/messages/terms.ts";
import { treasuryOf } from "../../systems/supply-lines/purses.ts";
import { supplyLines as system } from "../../systems/supply-lines/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";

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

/** Writes one turn, an order at a time, choosing among the legal options and giving what the rules ask for. */
class Scribe {
  readonly orders = {};
  readonly #previous;
  readonly #chance: Chance;
  /** As far as it is written. */
  turn;

  constructor(previous, chance: Chance) {
    this.#previous = previous;
    this.#chance = chance;
    this.turn = turnInPlay(previous);
  }

  replay(): void {
    for (;;) {
      const text = JSON.stringify(this.orders);
      this.turn = playTurn(this.#previous, { path: "turn.yaml", text }, structuredClone(this.#previous.world));
      const need = this.turn.needs.find(({ kind }) => kind === "dice" || kind === "decision");
      if (!need) return;
      const { path } = need.slot;
      const holder = path.slice(0, -1).reduce((parent, key) => {
        parent[key] ??= {};
        return parent[key];
      }, this.orders);
      holder[path.at(-1)] = this.#answer(need, holder);
    }
  }

  choose(player: string, key: string, isWanted = (_order: string) => true) {
    const options = system
      .options(this.turn, player)
      .filter(({ phase, order }) => phase === PHASES[key] && !order.includes("…") && isWanted(order));
    return options.length > 0 ? load(this.#chance.pick(options).order) : undefined;
  }

  #answer({ kind, slot, candidates }, holder) {
    if (kind === "dice") return this.#chance.die(6);
    if (slot.key === "retreat") return this.#chance.pick(candidates);
    // No army here can be short by more than 6, and whole units go until enough have.
    const army = this.turn.state.armies.find(({ id }) => id === slot.parent.key);
    let due = holder.roll * this.turn.tables.desertion.points[army.march.shortfall - 1];
    const losses = listOf(army)
      .reverse()
      .map(({ name, points }) => {
        due -= points;
        return [name, points + Math.min(due, 0)];
      });
    return Object.fromEntries(losses.filter(([, points]) => points > 0));
  }
}

function supply(scribe: Scribe, player: string, chance: Chance): void {
  const { orders, turn } = scribe;
  let bank = treasuryOf(turn, player).supply.held;
  const [capital] = capitalsOf(turn, player);
  if (capital && bank >= 5 && armiesOf(turn, player).length < 3) {
    const raise = { raise: `${player}-${turn.number}`, at: capital, reserve: 1, units: unitsOf(chance) };
    orders.troops = { ...orders.troops, [player]: [{ convert: 4 }, raise] };
    bank -= 5;
  }
  for (; bank > 0 && !chance.oneIn(6); bank--) {
    for (const id of Object.keys(scribe.choose(player, "provision") ?? {})) {
      orders.provision[id] = (orders.provision[id] ?? 0) + 1;
    }
  }
}

function battleOf(turn, { at, attacker, defender }, chance: Chance) {
  const losses = armiesIn(turn, at)
    .filter(({ owner }) => owner === attacker || owner === defender)
    .map((army) => {
      const { name, points } = chance.pick(listOf(army));
      return [army.id, { [name]: Math.min(points, 10 * chance.die(8)) }];
    });
  const result = chance.oneIn(5) ? { result: "draw" } : { winner: chance.pick([attacker, defender]) };
  return { attacker, defender, at, ...result, losses: Object.fromEntries(losses) };
}

function playRound(previous, chance: Chance) {
  const scribe = new Scribe(previous, chance);
  const { orders } = scribe;
  const players = chance.shuffled(previous.world.players);
  orders.order = players;
  if (chance.oneIn(3)) {
    const [block, ease] = [chance.pick(previous.map.ids), chance.pick(previous.map.ids)];
    orders.weather = { text: "Rain", block, ease, "approved-by": players.filter(() => !chance.oneIn(4)) };
  }
  if (chance.oneIn(3)) orders.passage = scribe.choose(players[0], "passage");
  orders.provision = {};
  scribe.replay();
  for (const player of players) supply(scribe, player, chance);
  scribe.replay();
  orders.espionage = players.flatMap((player) => scribe.choose(player, "espionage") ?? []);
  orders.moves = {};
  scribe.replay();
  // No capital falls, so that the campaign lasts as long as was asked.
  const sparesCapitals = (order: string): boolean =>
    ![...scribe.turn.state.capitals].some((at) => order.includes(`[${at}]`));
  for (const player of players) {
    for (let left = 2 * armiesOf(scribe.turn, player).length; left > 0; left--) {
      const [move] = scribe.choose(player, "moves", sparesCapitals) ?? [];
      if (!move) break;
      orders.moves[player] = [...(orders.moves[player] ?? []), chance.oneIn(5) ? { ...move, stance: "share" } : move];
      scribe.replay();
    }
  }
  orders.battles = [];
  for (const meeting of scribe.turn.state.round.meetings) {
    orders.battles.push(battleOf(scribe.turn, meeting, chance));
    scribe.replay();
  }
  return scribe;
}

/** A legal campaign played at random, with a story for each turn and a report for each battle. */
export async function playCampaign({ seed, turns, players, columns = 12, rows = 8 }): Promise<Files> {
  const chance = new Chance(seed);
  return playedOut(system, foundCampaign(chance, players, columns, rows), turns, chance, playRound);
}
