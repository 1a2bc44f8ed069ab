import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Entry, PublishedTurn } from "../../core/chronicle/turn.ts";
import { plainText } from "../../core/language/say.ts";
import type { Cache } from "./memory/cache.ts";
import { digest } from "./memory/digest.ts";

/** What the public was told of one finished turn. */
interface Summary {
  readonly lines: readonly string[];
  /** By the names of a player and a figure. */
  readonly figures: Readonly<Record<string, number>>;
}

/** A summary for each finished turn, as JSON, so that two turns compare as two strings. */
export type TurnSummaries = readonly string[];

export interface Revision {
  readonly turn: number;
  /** No longer a finished, published turn. */
  readonly isWithdrawn: boolean;
  readonly removed: readonly string[];
  readonly added: readonly string[];
  /** Those whose gap opened, closed or changed in this turn, and was not merely carried over. */
  readonly figures: readonly { readonly name: string; readonly was: number; readonly now: number }[];
}

type Names = Pick<Chronicle, "players" | "figures">;

function lineOf({ text, dice }: Entry): string {
  const rolls = dice?.map(({ faces, total }) => faces.join("+") || total);
  return rolls ? `${plainText(text)} [${rolls.join(", ")}]` : plainText(text);
}

function summaryOf(
  { players, figures }: Names,
  { number, chapters, board, rumours, standings }: PublishedTurn,
): Summary {
  const nameOf = (id: string | undefined): string => players.find((player) => player.id === id)?.name ?? "–";
  const changed = new Set(board.changed);
  const tiles = board.tiles.filter(({ at }) => number === 0 || changed.has(at));
  const lines = [
    ...chapters.flatMap(({ entries }) => entries.map(lineOf)),
    ...tiles.map(({ at, owner }) => `${at} → ${nameOf(owner)}`),
    ...rumours.map(({ text }) => text),
  ];
  const held = standings.flatMap(({ player, figures: own }) =>
    figures.map(({ key, label }) => [`${nameOf(player)}, ${label.toLowerCase()}`, own[key] ?? 0]),
  );
  return { lines, figures: Object.fromEntries(held) };
}

/** An open turn is not history yet: it is meant to change. */
const finishedIn = ({ turns }: Chronicle): PublishedTurn[] => turns.filter(({ open }) => !open);

export const historyOf = (chronicle: Chronicle): TurnSummaries =>
  finishedIn(chronicle).map((turn) => JSON.stringify(summaryOf(chronicle, turn)));

/** The lines that are left once each of `others` has cancelled one like it. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  });
}

/** What became of the turns of an earlier history. New turns revise nothing. */
export function revisionsOf(before: TurnSummaries, after: TurnSummaries): Revision[] {
  let gaps = new Map<string, number>();
  return before.flatMap((json, turn): Revision[] => {
    const rewritten = after[turn];
    if (rewritten === undefined) return [{ turn, isWithdrawn: true, removed: [], added: [], figures: [] }];
    if (rewritten === json && gaps.size === 0) return [];
    const [was, now]: [Summary, Summary] = [JSON.parse(json), JSON.parse(rewritten)];
    const names = Object.keys({ ...was.figures, ...now.figures });
    const all = names.map((name) => ({ name, was: was.figures[name] ?? 0, now: now.figures[name] ?? 0 }));
    const figures = all.filter((figure) => figure.now - figure.was !== (gaps.get(figure.name) ?? 0));
    gaps = new Map(
      all.flatMap((figure) => (figure.now === figure.was ? [] : [[figure.name, figure.now - figure.was]])),
    );
    const [removed, added] = [without(was.lines, now.lines), without(now.lines, was.lines)];
    return removed.length + added.length + figures.length > 0
      ? [{ turn, isWithdrawn: false, removed, added, figures }]
      : [];
  });
}

const summaryOn = (line: string): string => line.slice(line.indexOf("{"));
const areAlike = (one: readonly string[], other: readonly string[]): boolean =>
  one.length === other.length && one.every((line, index) => line === other[index]);

/** A campaign's history as it was last built, and as it was before that. */
export class BuiltHistory {
  readonly #cache: Cache;
  readonly #name: string;

  constructor(cache: Cache, slug: string) {
    this.#cache = cache;
    this.#name = `history-${digest(slug)}`;
  }

  /** A line for each turn: a digest of what its summary was made from, then the summary. */
  get #lines(): string[] | undefined {
    return this.#cache.note(this.#name)?.split("\n");
  }

  get built(): TurnSummaries | undefined {
    return this.#lines?.map(summaryOn);
  }

  /** Empty unless the last build that changed anything rewrote history. */
  get lastRevisions(): Revision[] {
    return JSON.parse(this.#cache.note(`${this.#name}-revised`) ?? "[]");
  }

  /** Notes a new build, and gives what it rewrote. */
  record(chronicle: Chronicle): Revision[] {
    const earlier = this.#lines ?? [];
    const names = digest([chronicle.players, chronicle.figures]);
    const lines = finishedIn(chronicle).map((turn, index) => {
      const key = digest([names, turn]);
      return earlier[index]?.startsWith(key) ? earlier[index] : key + JSON.stringify(summaryOf(chronicle, turn));
    });
    if (areAlike(earlier, lines)) return [];
    this.#cache.writeNote(this.#name, lines.join("\n"));
    const [before, after] = [earlier.map(summaryOn), lines.map(summaryOn)];
    if (areAlike(before, after)) return [];
    const revisions = revisionsOf(before, after);
    this.#cache.writeNote(`${this.#name}-revised`, JSON.stringify(revisions));
    return revisions;
  }
}
