import { playTurn, turnInPlay } from "../../core/engine/replay/read-turn.ts";
import { addressOf, inMapOrder } from "../../core/map/address.ts";
import { axialOf } from "../../core/map/layout.ts";
import { profileOf, wizardOf } from "../../systems/wizards-of-grob/game.ts";
import { landAt, raze } from "../../systems/wizards-of-grob/land.ts";
import { conjure } from "../../systems/wizards-of-grob/phases/cast.ts";
import { destroyObjection, knackOf } from "../../systems/wizards-of-grob/phases/destroy.ts";
import { oddsAgainst } from "../../systems/wizards-of-grob/phases/fight.ts";
import { routesOf } from "../../systems/wizards-of-grob/phases/move.ts";
import { foeAt, kill, piecesOf } from "../../systems/wizards-of-grob/pieces.ts";
import { aimOf, costOf, kindsOpenTo, siteObjection } from "../../systems/wizards-of-grob/spells.ts";
import { wizardsOfGrob as system } from "../../systems/wizards-of-grob/system.ts";
import { encloses, globesOf, hullOf, territoryOf } from "../../systems/wizards-of-grob/territory.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { cellsOf, mapOf, playedOut, yaml } from "./played-out.ts";

const MOST_SPELLS = 4;
/** How many places are weighed for a land, and how far away. */
const [GLANCES, SIGHT] = [40, 6];

/** One wizard's go: greedy, one order ahead, and a little capricious. It plays on a scratch copy of the turn. */
class Apprentice {
  readonly go = { move: [], cast: [], fight: {}, destroy: [] };
  readonly #turn;
  readonly #player: string;
  readonly #chance: Chance;
  #inSight: string[] | undefined;

  constructor(turn, player: string, chance: Chance) {
    this.#turn = turn;
    this.#player = player;
    this.#chance = chance;
  }

  play() {
    for (const piece of this.#chance.shuffled(piecesOf(this.#turn, this.#player))) this.#move(piece);
    while (this.go.cast.length < MOST_SPELLS && this.#cast());
    for (const piece of piecesOf(this.#turn, this.#player)) this.#fight(piece);
    for (const piece of piecesOf(this.#turn, this.#player)) this.#destroy(piece);
    const steps = Object.entries(this.go).filter(([, orders]) => Object.keys(orders).length > 0);
    return steps.length > 0 ? Object.fromEntries(steps) : "pass";
  }

  /** The whim also breaks ties, which map order would settle in favour of some seats. */
  #best(choices) {
    const weighed = choices.map((choice) => ({ ...choice, worth: choice.worth * (1 + this.#chance.die(1000) / 3000) }));
    return weighed.reduce((best, choice) => (choice.worth > (best?.worth ?? 0) ? choice : best), undefined);
  }

  /** What it is worth to stand on a hex: a fight with good odds, or a rival's land to destroy. */
  #mischief(kind: string, at: string): number {
    const [foe, land] = [foeAt(this.#turn, this.#player, at), landAt(this.#turn, at)];
    const odds = foe ? oddsAgainst(this.#turn, kind, foe.kind) : 1;
    const ruin = land && land.owner !== this.#player ? (knackOf(this.#turn, { kind }, land) ?? 0) / 4 : 0;
    return odds < 0.5 ? -1 : odds * (ruin + (foe ? 1 : 0) + (foe && land?.owner === this.#player ? 1 : 0));
  }

  #wanted() {
    return globesOf(this.#turn).filter(({ holders }) => !holders.includes(this.#player));
  }

  #move(piece): void {
    const turn = this.#turn;
    const lands = turn.state.lands.filter((land) => land.owner !== this.#player && knackOf(turn, piece, land));
    const goals = (lands.length > 0 ? lands : this.#wanted()).flatMap(({ at }) => at);
    const nearness = (at) => 1 / (2 + Math.min(...goals.map((goal) => turn.map.distance(at, goal))));
    const routes = [[piece.at, []], ...routesOf(turn, piece)];
    const best = this.#best(
      routes.map(([at, path]) => ({ at, path, worth: this.#mischief(piece.kind, at) + nearness(at) })),
    );
    if (!best?.path.length) return;
    this.go.move.push({ piece: piece.id, path: best.path });
    piece.at = best.at;
  }

  /** Each place for a land, with the share of the globes that it would add. */
  #claims(kind) {
    const turn = this.#turn;
    const corners = territoryOf(turn, this.#player).map(({ at }) => at);
    const wanted = this.#wanted().map(({ at, flux, holders }) => ({
      centre: axialOf(at, turn.map.layout),
      share: flux / (holders.length + 1),
    }));
    const from = turn.state.pieces.get(this.#player).at;
    this.#inSight ??= turn.map.ids.filter((at) => turn.map.distance(from, at) <= SIGHT);
    const pairs = Array.from({ length: GLANCES }, () => this.#chance.pick(this.#inSight)).map((at) =>
      inMapOrder([at, this.#chance.pick(turn.map.neighbours(at))]),
    );
    return this.#legal(kind, pairs).map((at) => {
      const hull = hullOf(turn, [...corners, ...at]);
      return {
        ...kind,
        at,
        gain: wanted.reduce((sum, { centre, share }) => sum + (encloses(hull, centre) ? share : 0), 0),
      };
    });
  }

  #legal(kind, sites) {
    return sites.filter((at) => !siteObjection(this.#turn, this.#player, { ...kind, at }));
  }

  #raids(kind) {
    const { lands, pieces } = this.#turn.state;
    const rivals = [...lands, ...pieces.values()].filter(({ owner }) => owner !== this.#player);
    const sites = rivals.flatMap(({ at }) => at).map((at) => [at]);
    return this.#legal(kind, sites).map((at) => ({ ...kind, at, gain: this.#mischief(kind.kind, at[0]) }));
  }

  #cast(): boolean {
    const [turn, player] = [this.#turn, this.#player];
    if (!turn.state.pieces.has(player)) return false;
    const kinds = this.#chance.shuffled(kindsOpenTo(turn, player));
    const [land, animate] = ["lands", "animates"].map((wanted) => kinds.find(({ table }) => table === wanted));
    const spells = [...(land ? this.#claims(land) : []), ...(animate ? this.#raids(animate) : [])]
      .filter(({ gain }) => gain > 0)
      .map((spell) => ({ ...spell, most: aimOf(turn, player, spell.at).most }));
    const spell = this.#best(spells.map((one) => ({ ...one, worth: (one.gain * one.most) / 10 - 0.5 })));
    if (!spell) return false;
    const roll = this.#chance.die(10);
    const id = `${player}-${turn.number}-${this.go.cast.length + 1}`;
    const order =
      spell.table === "lands"
        ? { land: spell.kind, at: spell.at, roll }
        : { animate: spell.kind, id, at: spell.at[0], roll };
    this.go.cast.push(order);
    wizardOf(turn, player).flux -= costOf(turn, spell);
    if (roll <= spell.most) conjure(turn, player, order);
    return true;
  }

  #fight(piece): void {
    const foe = foeAt(this.#turn, this.#player, piece.at);
    if (!foe) return;
    const [own, theirs] = [[], []];
    let margin = 0;
    while (margin === 0) {
      own.push(this.#chance.die(10));
      theirs.push(this.#chance.die(10));
      margin =
        own.at(-1) +
        profileOf(this.#turn, piece.kind).strength -
        theirs.at(-1) -
        profileOf(this.#turn, foe.kind).strength;
    }
    const written = (dice) => (dice.length > 1 ? dice : dice[0]);
    this.go.fight[piece.at] = { [this.#player]: written(own), [foe.owner]: written(theirs) };
    kill(this.#turn, margin > 0 ? foe : piece);
  }

  #destroy(piece): void {
    const land = landAt(this.#turn, piece.at);
    if (!land || land.owner === this.#player || destroyObjection(this.#turn, piece, land)) return;
    const roll = this.#chance.die(10);
    this.go.destroy.push({ piece: piece.id, roll });
    if (roll <= knackOf(this.#turn, piece, land)) raze(this.#turn, land);
  }
}

function rollInitiative(players: readonly string[], chance: Chance) {
  const dice = Object.fromEntries(players.map((player) => [player, []]));
  let tied = players;
  while (tied.length > 1) {
    for (const player of tied) dice[player].push(chance.die(10));
    const highest = Math.max(...tied.map((player) => dice[player].at(-1)));
    tied = tied.filter((player) => dice[player].at(-1) === highest);
  }
  const initiative = Object.fromEntries(players.map((id) => [id, dice[id].length > 1 ? dice[id] : dice[id][0]]));
  return { initiative, seat: players.indexOf(tied[0]) };
}

/** The orders are planned on a copy, then judged and played by the engine like any GM's. */
function playRound(previous, chance: Chance) {
  const scratch = turnInPlay(previous);
  const { players } = scratch.world;
  const { initiative, seat } = rollInitiative(players, chance);
  const goes = [...players.slice(seat), ...players.slice(0, seat)].map((player) => [
    player,
    new Apprentice(scratch, player, chance).play(),
  ]);
  const orders = { initiative, orders: Object.fromEntries(goes) };
  const turn = playTurn(previous, { path: "turn.yaml", text: JSON.stringify(orders) });
  if (turn.problems.length > 0) throw new Error(`Turn ${turn.number} is faulty: ${JSON.stringify(orders)}`);
  return { orders, turn };
}

/** A plain of any size, with homes and globes strewn over it. */
function ownBoard(chance: Chance, ids: string[], columns: number, rows: number) {
  const hexes = chance.shuffled(
    Array.from({ length: columns * rows }, (_, index) =>
      addressOf({ column: index % columns, row: Math.floor(index / columns) }),
    ),
  );
  const globes = inMapOrder(hexes.slice(ids.length, ids.length + Math.ceil(hexes.length / 10)));
  return {
    keys: {
      players: Object.fromEntries(ids.map((id, seat) => [id, { home: hexes[seat] }])),
      globes: Object.fromEntries(globes.map((at) => [at, chance.die(6)])),
    },
    files: { "map.yaml": mapOf(cellsOf(columns, rows, () => "plains")) },
  };
}

/** A legal contest: on the default board, unless it is given a size. `each` sees every turn as it ends. */
export async function playCampaign({ seed, turns, players, columns, rows = columns, each }): Promise<Files> {
  const chance = new Chance(seed);
  const ids = ["red", "blue", "green", "white", "gold", "grey"].slice(0, players);
  const { keys, files } = columns
    ? ownBoard(chance, ids, columns, rows)
    : { keys: { players: Object.fromEntries(ids.map((id) => [id, {}])) } };
  const setup = yaml({ title: "A random contest", rules: "wizards-of-grob", "house-rules": { turns }, ...keys });
  return playedOut(system, { "campaign.yaml": setup, ...files }, turns, chance, (previous) => {
    const played = playRound(previous, chance);
    each?.(played.turn, played.orders);
    return played;
  });
}
