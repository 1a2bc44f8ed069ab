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

/** The files of its arms, each once. */
export const armsIn = ({ players }: Chronicle): string[] => [...new Set(players.flatMap(({ arms }) => arms ?? []))];

export const withBearers = (chronicle: Chronicle, change: <T extends Bearer>(bearer: T) => T): Chronicle => ({
  ...chronicle,
  players: chronicle.players.map(change),
});
