import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { FORGETFUL, gathered, type Memory } from "../../../core/chronicle/memory.ts";
import type { Image } from "../../../core/chronicle/pictures.ts";
import type { PublishedTurn } from "../../../core/chronicle/turn.ts";

/** Whoever may bear arms. */
export interface Bearer {
  readonly arms?: string | undefined;
  readonly blazon?: Image | undefined;
}

export const boardsIn = ({ chapters, board }: PublishedTurn): Board[] => [
  ...chapters.flatMap((chapter) => chapter.board ?? []),
  board,
];

export const boardsOf = ({ turns }: Chronicle): Board[] => turns.flatMap(boardsIn);

/** The change is told the board's place among those of its turn. */
export function withBoardsIn(turn: PublishedTurn, change: (board: Board, index: number) => Board): PublishedTurn {
  let index = 0;
  const chapters = turn.chapters.map((one) => (one.board ? { ...one, board: change(one.board, index++) } : one));
  return { ...turn, chapters, board: change(turn.board, index) };
}

export const withBoards = (chronicle: Chronicle, change: (board: Board) => Board): Chronicle => ({
  ...chronicle,
  turns: chronicle.turns.map((turn) => withBoardsIn(turn, change)),
});

/** For each turn, the files of its teams' arms. */
export const teamArmsIn = ({ turns }: Chronicle, memory: Memory): string[][] =>
  gathered(memory, "arms", turns, (turn) => [
    boardsIn(turn).flatMap(({ teams = [] }) => teams.flatMap(({ arms }) => arms ?? [])),
  ]);

/** The files of its players' and teams' arms, each once. */
export const armsIn = (chronicle: Chronicle, memory: Memory = FORGETFUL): string[] => [
  ...new Set([...chronicle.players.flatMap(({ arms }) => arms ?? []), ...teamArmsIn(chronicle, memory).flat()]),
];

type BearerChange = <T extends Bearer>(bearer: T) => T;

export const withTeams = (board: Board, change: BearerChange): Board =>
  board.teams ? { ...board, teams: board.teams.map(change) } : board;

export const withBearers = (chronicle: Chronicle, change: BearerChange): Chronicle => ({
  ...withBoards(chronicle, (board) => withTeams(board, change)),
  players: chronicle.players.map(change),
});
