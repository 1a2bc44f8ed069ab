import { sidesOf } from "../../../core/chronicle/sides.ts";
import type { Entry, PublishedTurn } from "../../../core/chronicle/turn.ts";
import { hashOf } from "../../build/memory/digest.ts";

const FINGERPRINT_LENGTH = 12;

function netChangesIn(entries: readonly Entry[]): [string, string][] {
  const totals = new Map<string, number>();
  for (const { player, figure, by } of entries.flatMap(({ changes = [] }) => changes)) {
    totals.set(`${player} ${figure}`, (totals.get(`${player} ${figure}`) ?? 0) + by);
  }
  return [...totals].flatMap(([name, total]) => (total === 0 ? [] : [[name, total.toFixed(2)]]));
}

/**
 * Stands for what happened in public in one turn. It leaves out all wording, so that a mended story, a renamed realm
 * or a new version of this program corrects nothing; and all that is only carried over from earlier turns.
 * Clubs have these on file: a change to what goes in would mark every turn that they have published.
 */
export function fingerprintOf({ number, chapters, battles, board }: PublishedTurn): string {
  const entries = chapters.flatMap((chapter) => chapter.entries);
  const changed = new Set(board.changed);
  const facts = [
    ...netChangesIn(entries),
    ...entries.flatMap(({ dice = [] }) => dice.map(({ count, sides, total }) => [count, sides, total])),
    ...battles.map((battle) => [
      sidesOf(battle).map((side) => side.map(({ player }) => player)),
      battle.outcome,
      battle.winners,
      battle.score,
    ]),
    ...board.tiles
      .filter(({ at }) => number === 0 || changed.has(at))
      .map(({ at, owner, team }) => [at, owner ?? team]),
    ...board.paths.filter(({ kind }) => kind === "march" || kind === "retreat").map(({ hexes }) => hexes),
  ];
  return hashOf(
    facts
      .map((fact) => JSON.stringify(fact))
      .sort()
      .join("\n"),
  ).slice(0, FINGERPRINT_LENGTH);
}
