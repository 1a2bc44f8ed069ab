import { load } from "js-yaml";
import type { Need } from "../../core/engine/needs.ts";
import { playTurn } from "../../core/engine/replay/read-turn.ts";
import { Turn } from "../../core/engine/turn.ts";
import { addressOf } from "../../core/map/address.ts";
import { inPlay } from "../../systems/mighty-empires/land.ts";
import { PHASES, RACES } from "../../systems/mighty-empires/messages/terms.ts";
import { heroesOf } from "../../systems/mighty-empires/phases/characters.ts";
import { raceOf } from "../../systems/mighty-empires/races.ts";
import { mightyEmpires as system } from "../../systems/mighty-empires/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";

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

/** Writes one turn, a phase at a time, choosing among the legal options and rolling what the rules ask for. */
class Scribe {
  readonly orders = {};
  readonly #previous: Turn;
  readonly #chance: Chance;

  constructor(previous: Turn, chance: Chance) {
    this.#previous = previous;
    this.#chance = chance;
  }

  /** The turn as far as a phase, with every die and pick filled in. */
  playTo(key: string) {
    const phases = system.phases.slice(0, system.phases.findIndex(({ keys }) => keys.includes(key)) + 1);
    const campaign = { ...this.#previous.campaign, system: { ...system, phases } };
    for (;;) {
      const world = structuredClone(this.#previous.world);
      const turn = playTurn(
        new Turn({ ...this.#previous, campaign }),
        { path: "turn.yaml", text: JSON.stringify(this.orders) },
        world,
      );
      const [first] = turn.needs;
      if (!first) return turn;
      // Dice under one key do not depend on each other, save a roll and what follows from it.
      const isAlongside = (need: Need) => need.kind === "dice" && need.slot.parent === first.slot.parent;
      for (const need of first.kind === "dice" ? turn.needs.filter(isAlongside) : [first]) this.#fill(need);
    }
  }

  choose(turn, player: string, key: string, isWanted = (_order: string) => true) {
    const options = system.options(turn, player).filter(({ phase, order }) => phase === PHASES[key] && isWanted(order));
    return options.length > 0 ? load(this.#chance.pick(options).order) : undefined;
  }

  #fill(need): void {
    const die = (): number => {
      const face = this.#chance.die(need.dice?.sides ?? 6);
      return face === need.never ? die() : face;
    };
    const { path } = need.slot;
    const holder = path.slice(0, -1).reduce((parent, key, index) => {
      parent[key] ??= typeof path[index + 1] === "number" ? [] : {};
      return parent[key];
    }, this.orders);
    const key = path.at(-1);
    if (need.kind === "dice") {
      const faces = [holder[key] ?? [], Array.from({ length: need.dice.count }, die)].flat();
      holder[key] = faces.length > 1 ? faces : faces[0];
    } else if (need.candidates.length === 0) holder.roll = null;
    else {
      const picked = this.#chance.pick(need.candidates);
      holder[key] = need.asKeyOf ? { [picked]: die() } : picked;
    }
  }
}

function battleOf(
  turn,
  attacker: string[],
  defender: string,
  chance: Chance,
  fielded: Set<string>,
  purses: Map<string, number>,
) {
  const sides = [...attacker, defender];
  const characters = heroesOf(turn)
    .filter(
      ({ id, character }) =>
        sides.includes(character.player) && character.died === undefined && character.misses === 0 && !fielded.has(id),
    )
    .map(({ id }) => [
      id,
      chance.oneIn(12) ? { killed: true } : { kills: chance.die(3) - 1, unscathed: chance.oneIn(2) },
    ]);
  for (const [id] of characters) fielded.add(id);
  const gold = sides.map((player) => {
    const purse = purses.get(player) ?? turn.state.empires.get(player).gold;
    const spent = Math.min(purse, 50 * chance.die(5));
    purses.set(player, purse - spent);
    return [player, spent];
  });
  const score = [500 + chance.die(900), 500 + chance.die(900)];
  return { attacker, defender, gold: Object.fromEntries(gold), score, characters: Object.fromEntries(characters) };
}

function playYear(previous: Turn, chance: Chance) {
  const scribe = new Scribe(previous, chance);
  const { orders } = scribe;
  let turn = scribe.playTo("ties");

  const eachOnce = (key: string, wants = () => true): void => {
    for (const player of inPlay(turn).filter(wants)) {
      const order = scribe.choose(turn, player, key);
      if (order === undefined) continue;
      orders[key] = { ...orders[key], [player]: order };
      turn = scribe.playTo(key);
    }
  };
  const conquer = (key: string): void => {
    // Nobody takes a capital, so that the campaign lasts as long as it is asked to.
    const spares = (order) =>
      ![...turn.state.empires.values()].some(({ capital }) => order.endsWith(`conquer: ${capital}`));
    const isSafe = (order) =>
      spares(order) && !(order.includes("conquer") && turn.hexesOf(turn.hex(order.split(" ").at(-1)).owner).length < 2);
    for (const player of inPlay(turn)) {
      for (
        let order = scribe.choose(turn, player, key, isSafe);
        order;
        order = scribe.choose(turn, player, key, isSafe)
      ) {
        orders[key] = { ...orders[key], [player]: [...(orders[key]?.[player] ?? []), ...order] };
        turn = scribe.playTo(key);
      }
    }
  };

  eachOnce("spring", () => chance.oneIn(2));
  turn = scribe.playTo("spring");
  eachOnce("events");
  orders.challenges = {};
  turn = scribe.playTo("ports");
  eachOnce("challenges");
  const [fielded, purses] = [new Set<string>(), new Map<string, number>()];
  const { challenges } = turn.state.year;
  orders.battles = [...new Set(challenges.map(({ target }) => target))].flatMap((defender) => {
    const team = challenges.filter(({ target }) => target === defender).map(({ challenger }) => challenger);
    const sides = chance.oneIn(3) ? [team] : team.map((one) => [one]);
    return sides.map((attacker) => battleOf(turn, attacker, defender, chance, fielded, purses));
  });
  const [first, second] = chance.shuffled(inPlay(turn));
  if (second) orders.battles.push({ attacker: first, defender: second, extra: true, winner: first });
  turn = scribe.playTo("battles");
  conquer("conquest");
  eachOnce("autumn", () => chance.oneIn(3));
  turn = scribe.playTo("autumn");
  const undead = inPlay(turn).find((player) => raceOf(turn, player)["winter-war"]);
  const victim = inPlay(turn).find((player) => player !== undead);
  if (undead && victim) {
    orders["winter-battles"] = [battleOf(turn, [undead], victim, chance, new Set(), new Map())];
    turn = scribe.playTo("winter-battles");
    conquer("winter-conquest");
  }
  turn = scribe.playTo("taxes");
  orders.advances = inPlay(turn).flatMap((player) => scribe.choose(turn, player, "advances") ?? []);
  return { orders, turn: scribe.playTo("advances") };
}

/** A legal campaign with every rule on, played at random, with a story for each turn and a report for each battle. */
export async function playCampaign({ seed, turns, players, columns = 12, rows = 8 }): Promise<Files> {
  const chance = new Chance(seed);
  return playedOut(system, foundCampaign(chance, players, columns, rows), turns, chance, playYear);
}
