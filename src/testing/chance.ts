/** Seeded luck, for random players and fuzzing. */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 1 to `sides`, by xorshift. */
  die = (sides: number): number => {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * sides) + 1;
  };

  oneIn(times: number): boolean {
    return this.die(times) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.die(items.length) - 1] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.die(left.length) - 1, 1)[0] as T);
  }
}
