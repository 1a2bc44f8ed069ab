import { attempt } from "../problem.ts";

/** A question about a campaign's files: its kind, then what it is about. */
export type Lookup = readonly [kind: string, ...subjects: string[]];

/** Notes what is asked of a campaign's files, so that a later run can ask again and learn whether anything has changed. */
export class Lookups {
  readonly #kinds = new Map<string, (...subjects: never) => unknown>();
  #noted: [Lookup, answer: unknown][] = [];
  #isAnswering = false;

  /** The same function, noted whenever it is called. What it looks up in turn is not: its own answer tells all. */
  noting<Subjects extends string[], Answer>(
    kind: string,
    answer: (...subjects: Subjects) => Answer,
  ): (...subjects: Subjects) => Answer {
    this.#kinds.set(kind, answer);
    return (...subjects) => {
      if (this.#isAnswering) return answer(...subjects);
      let found: Answer | undefined;
      this.#isAnswering = true;
      try {
        found = answer(...subjects);
        return found;
      } finally {
        this.#isAnswering = false;
        this.#noted.push([[kind, ...subjects], found]);
      }
    };
  }

  /** All that was asked since the last time, and the answers. A failure is answered by nothing. */
  take(): { lookups: Lookup[]; answers: unknown[] } {
    const noted = this.#noted;
    this.#noted = [];
    return { lookups: noted.map(([lookup]) => lookup), answers: noted.map(([, answer]) => answer) };
  }

  answerTo([kind, ...subjects]: Lookup): unknown {
    return attempt([], () => this.#kinds.get(kind)?.(...(subjects as never)));
  }
}
