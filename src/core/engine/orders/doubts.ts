import type { PlayerId } from "../world.ts";

const EVERYTHING = "*";

/** What a turn's faults have left uncertain, so that problems which merely follow from them go unreported. */
export class Doubts {
  /** For each player, the purses in doubt, with the phase in which each fell into doubt. */
  readonly #since = new Map<PlayerId, Map<string, number>>();

  cast(players: readonly PlayerId[], phase: number, purse: string = EVERYTHING): void {
    for (const player of players) {
      const purses = this.#since.get(player) ?? new Map<string, number>();
      this.#since.set(player, purses.set(purse, purses.get(purse) ?? phase));
    }
  }

  /** Whether any of the players is wholly in doubt, or the named purse is. */
  touch(players: readonly PlayerId[], purse: string = EVERYTHING): boolean {
    return players.some((player) => this.#since.get(player)?.has(EVERYTHING) || this.#since.get(player)?.has(purse));
  }

  /** Whether anyone was wholly in doubt by the end of a phase, or else in any purse at all. */
  beganBy(phase: number, isAnyPurse = false): boolean {
    return [...this.#since.values()].some((purses) =>
      [...purses].some(([purse, since]) => since <= phase && (isAnyPurse || purse === EVERYTHING)),
    );
  }

  /** Whether any of the players was wholly in doubt before a phase began. */
  predate(players: readonly PlayerId[], phase: number): boolean {
    return players.some((player) => (this.#since.get(player)?.get(EVERYTHING) ?? phase) < phase);
  }
}

/** Orders left out of a phase: one player's, or everyone's. */
export interface Gap {
  readonly phase: number;
  readonly player: PlayerId | undefined;
}
