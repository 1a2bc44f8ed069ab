import { type Addend, type Change, EVERYONE, known, NEWS, type PlaceId, type PlayerId, type Value } from "../../kit.ts";
import { type About, readName } from "./formulas/names.ts";
import { type Formula, namesIn } from "./formulas/terms.ts";
import { memberOf, rulesOf, type Turn } from "./game.ts";
import { hasTag, RAZED } from "./land.ts";
import { says } from "./messages/log.ts";
import { WORDS } from "./messages/terms.ts";
import { Reckoning } from "./reckoning.ts";
import type { Tally } from "./rules/model.ts";

/** The columns of the standings, what ranks the players first. */
export function columnsOf(turn: Turn): string[] {
  const { ranking, ladder, figures } = rulesOf(turn);
  const columns = new Set([...(ladder ? [] : ranking), ...figures.keys(), "places", "wins"]);
  if (turn.map.ids.length === 0) columns.delete("places");
  return [...columns];
}

export const figureName = (turn: Turn, id: string): Value => rulesOf(turn).figures.get(id)?.name ?? WORDS[id as Tally];

export const figuresOf = (now: Reckoning, player: PlayerId): Record<string, number> =>
  Object.fromEntries(columnsOf(now.turn).map((id) => [id, now.figure(player, id)]));

/** How a formula came to its value, unless it is a plain number. */
export function workingOf(now: Reckoning, figure: Value, formula: Formula, about: About): Addend[] {
  if (formula.term.kind === "number") return [];
  const names = new Map(namesIn(formula.term).map((name) => [name.text, readName(now, name, about)]));
  const values = Array.from(names, ([name, value]) => says.nameIs({ name, value }));
  const text = (values.length > 0 ? says.formulaWhere : says.formula)({ figure, formula: formula.text, values });
  return [{ text, amount: now.value(formula, about) }];
}

/** Under `owned-by`, the map's owners follow its figure. A team's place is no one player's. */
export function followOwners(now: Reckoning): void {
  if (!now.rules.ownedBy) return;
  for (const hex of now.turn.world.land.values()) {
    hex.owner = now.holders(hex.at).find((player) => memberOf(now.turn, player).team === undefined);
  }
}

/** Opened before a change and closed after it, they see to it that the log explains every figure and every owner. */
export class Books {
  /** Good until something changes. */
  readonly before: Reckoning;
  readonly #turn: Turn;
  readonly #owners: Reckoning["owners"];
  /** As far as the log has explained them. */
  readonly #told: ReadonlyMap<PlayerId, Record<string, number>>;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.before = new Reckoning(turn);
    this.#owners = this.before.owners;
    this.#told = new Map(turn.world.players.map((player) => [player, figuresOf(this.before, player)]));
  }

  /** Gives the changes to put on an event, which is taken to explain them. */
  enter(players: readonly PlayerId[], figure: string, by: number): Change[] {
    const counted = players.filter((player) => by !== 0 && Object.hasOwn(known(this.#told, player), figure));
    for (const player of counted) (known(this.#told, player)[figure] as number) += by;
    return counted.map((player) => ({ player, figure, by }));
  }

  /** Tells what has followed: places that changed hands, worked-out figures, and limits. */
  close(): void {
    const now = new Reckoning(this.#turn);
    followOwners(now);
    const moved = [...this.#owners.keys(), ...now.owners.keys()].filter(
      (at) => this.#owners.get(at)?.join() !== now.owners.get(at)?.join(),
    );
    for (const at of this.#turn.map.sorted(new Set(moved)))
      this.#tellOwner(at, this.#owners.get(at) ?? [], now.holders(at));
    for (const player of this.#turn.world.players) this.#tellRest(now, player);
  }

  #tellOwner(hex: PlaceId, losers: readonly PlayerId[], player: readonly PlayerId[]): void {
    const worth = hasTag(this.#turn, hex, RAZED) ? 0 : 1;
    const changes = [...this.enter(player, "places", worth), ...this.enter(losers, "places", -worth)];
    const gained = (losers.length > 0 ? says.tookFrom : says.took)({ player, losers, hex });
    const weight = losers.length > 0 ? NEWS.notable : NEWS.small;
    if (player.length === 0) this.#turn.tell(EVERYONE, says.lost({ losers, hex }), { changes });
    else this.#turn.tell(EVERYONE, gained, { changes, headline: { weight, text: says.tookHeadline({ player, hex }) } });
  }

  #tellRest(now: Reckoning, player: PlayerId): void {
    const untold = Object.entries(known(this.#told, player))
      .map(([id, told]) => ({ id, told, value: now.figure(player, id), figure: now.rules.figures.get(id) }))
      .filter(({ told, value }) => told !== value);
    if (untold.length === 0) return;
    const figures = untold.map(({ id, value, figure }) =>
      (figure && !figure.is ? says.heldAt : says.nowAt)({ figure: figureName(this.#turn, id), value }),
    );
    this.#turn.tell(EVERYONE, says.followed({ player, figures }), {
      changes: untold.flatMap(({ id, told, value }) => this.enter([player], id, value - told)),
      working: untold.flatMap(({ figure }) =>
        figure?.is && figure.per === "player" ? workingOf(now, figure.name, figure.is, { player }) : [],
      ),
    });
  }
}
