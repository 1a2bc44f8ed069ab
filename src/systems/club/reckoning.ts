import { known, type PlaceId, type PlayerId, sum, tiers } from "../../kit.ts";
import { bounded, evaluate } from "./formulas/evaluate.ts";
import { type About, readName } from "./formulas/names.ts";
import type { Formula } from "./formulas/terms.ts";
import { memberOf, playedBy, rulesOf, type Turn } from "./game.ts";
import { hasTag, RAZED } from "./land.ts";
import { heldIn } from "./purses.ts";
import { type Figure, type Rules, type Tally, type Title, within } from "./rules/model.ts";
import { areFriends, campOf, campsOf } from "./teams.ts";

const NOBODY: readonly PlayerId[] = [];

/** All that follows from the state: worked-out figures, owners, ranks. Each is worked out once, so a change needs a new reckoning. */
export class Reckoning {
  readonly turn: Turn;
  readonly rules: Rules;
  readonly #figures = new Map<string, number>();
  #owners: Map<PlaceId, readonly PlayerId[]> | undefined;
  #tiers: PlayerId[][] | undefined;

  constructor(turn: Turn) {
    this.turn = turn;
    this.rules = rulesOf(turn);
  }

  value({ term }: Formula, about: About): number {
    return evaluate(term, (name) => readName(this, name, about));
  }

  /** A figure or a tally. Of one `per: place`, the sum of all. */
  figure(player: PlayerId, id: string): number {
    const figure = this.rules.figures.get(id);
    if (!figure) return this.#tally(player, id as Tally);
    if (figure.per !== "place") return this.#own(player, figure, undefined);
    return this.#once(`${player}\n${id}`, () =>
      bounded(sum(this.turn.map.ids.map((at) => this.#own(player, figure, at)))),
    );
  }

  figureAt(player: PlayerId, id: string, at: PlaceId): number {
    return this.#own(player, known(this.rules.figures, id), at);
  }

  /** A team's figures are its players' sums, save those `per: team`. It counts each place once. */
  figureOfCamp(camp: readonly PlayerId[], id: string): number {
    if (id === "places") return new Set(camp.flatMap((player) => this.standing(player))).size;
    const counted = this.rules.figures.get(id)?.per === "team" ? camp.slice(0, 1) : camp;
    return sum(counted.map((player) => this.figure(player, id)));
  }

  /** Who holds each place that is held, in map order: one player or, under `owned-by`, a whole team. */
  get owners(): ReadonlyMap<PlaceId, readonly PlayerId[]> {
    this.#owners ??= this.#findOwners();
    return this.#owners;
  }

  holders(at: PlaceId): readonly PlayerId[] {
    return this.owners.get(at) ?? NOBODY;
  }

  /** In map order. */
  held(player: PlayerId): PlaceId[] {
    const places: PlaceId[] = [];
    for (const [at, holders] of this.owners) if (holders.includes(player)) places.push(at);
    return places;
  }

  /** Those of a player's places that are not razed, which alone count in `places` and `total`. */
  standing(player: PlayerId): PlaceId[] {
    return this.held(player).filter((at) => !hasTag(this.turn, at, RAZED));
  }

  /** Whether a place is theirs or an ally's. */
  isFriendly(player: PlayerId, at: PlaceId): boolean {
    return this.holders(at).some((holder) => areFriends(this.turn, player, holder));
  }

  friendlyAround(player: PlayerId, at: PlaceId): PlaceId[] {
    return this.turn.map.neighbours(at).filter((next) => this.isFriendly(player, next));
  }

  /** What ranks a player or a team: compared from left to right, the greater leading. */
  scoreOf(camp: readonly PlayerId[]): number[] {
    const { ladder } = this.turn.state;
    if (!this.rules.ladder) return this.rules.ranking.map((id) => this.figureOfCamp(camp, id));
    return [-Math.min(ladder.length, ...camp.map((player) => ladder.indexOf(player)))];
  }

  /** The players, in groups that are level, the best first. */
  get tiers(): readonly PlayerId[][] {
    this.#tiers ??= tiers(this.turn.world.players, (player) => this.scoreOf([player]));
    return this.#tiers;
  }

  rank(player: PlayerId): number {
    return rankIn(this.tiers, player);
  }

  /** Those with the most, if above 0. */
  holdersOfTitle({ is }: Title): PlayerId[] {
    const claim = (player: PlayerId): number => this.value(is, { player });
    const [best = []] = tiers(this.turn.world.players, (player) => [claim(player)]);
    return best.filter((player) => claim(player) > 0);
  }

  #once(key: string, workOut: () => number): number {
    const value = this.#figures.get(key) ?? workOut();
    this.#figures.set(key, value);
    return value;
  }

  #own(player: PlayerId, figure: Figure, here: PlaceId | undefined): number {
    const { id, is, per } = figure;
    if (!is) return heldIn(this.turn, { player, figure, here });
    const [first = player] = per === "team" ? campOf(this.turn, player) : [];
    return this.#once(`${player}\n${id}\n${here}`, () => within(figure, this.value(is, { player: first, here })));
  }

  #tally(player: PlayerId, tally: Tally): number {
    if (tally === "places") return this.standing(player).length;
    const member = memberOf(this.turn, player);
    return tally === "played" ? playedBy(member) : member[tally];
  }

  #findOwners(): Map<PlaceId, readonly PlayerId[]> {
    const { ownedBy } = this.rules;
    const camps = ownedBy ? campsOf(this.turn) : [];
    const owners = new Map<PlaceId, readonly PlayerId[]>();
    for (const { at, owner } of this.turn.world.land.values()) {
      const holders = ownedBy ? this.strongest(camps, ownedBy, at) : owner && [owner];
      if (holders) owners.set(at, holders);
    }
    return owners;
  }

  /** Whoever alone has the most there, if above 0. */
  strongest(camps: readonly PlayerId[][], figure: Figure, at: PlaceId): PlayerId[] | undefined {
    const strengths = camps.map((camp) => sum(camp.map((player) => this.#own(player, figure, at))));
    const most = Math.max(...strengths);
    return most > 0 && strengths.indexOf(most) === strengths.lastIndexOf(most)
      ? camps[strengths.indexOf(most)]
      : undefined;
  }
}

/** 1 plus the number of those strictly ahead. */
export function rankIn(levels: readonly (readonly string[])[], id: string): number {
  const index = levels.findIndex((level) => level.includes(id));
  return 1 + levels.slice(0, index).flat().length;
}
