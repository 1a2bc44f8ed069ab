import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import type { Image } from "../../../core/chronicle/pictures.ts";

/** Whoever may bear arms. */
export interface Bearer {
  readonly arms?: string | undefined;
  readonly blazon?: Image | undefined;
}

export const boardsOf = ({ turns }: Chronicle): Board[] =>
  turns.flatMap(({ chapters, board }) => [...chapters.flatMap((chapter) => chapter.board ?? []), board]);

export const withBoards = (chronicle: Chronicle, change: (board: Board) => Board): Chronicle => ({
  ...chronicle,
  turns: chronicle.turns.map((turn) => ({
    ...turn,
    board: change(turn.board),
    chapters: turn.chapters.map((chapter) => (chapter.board ? { ...chapter, board: change(chapter.board) } : chapter)),
  })),
});

/** The files of its players' and teams' arms, each once. */
export function armsIn(chronicle: Chronicle): string[] {
  const teams = boardsOf(chronicle).flatMap((board) => board.teams ?? []);
  return [...new Set([...chronicle.players, ...teams].flatMap(({ arms }) => arms ?? []))];
}

export const withBearers = (chronicle: Chronicle, change: <T extends Bearer>(bearer: T) => T): Chronicle => ({
  ...withBoards(chronicle, (board) => (board.teams ? { ...board, teams: board.teams.map(change) } : board)),
  players: chronicle.players.map(change),
});
