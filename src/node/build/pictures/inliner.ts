import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import type { Image } from "../../../core/chronicle/pictures.ts";
import { recentlyUsed } from "../../../drawing/recently-used.ts";
import type { SiteFile } from "../site-file.ts";
import { type Bearer, boardsOf, withBoards } from "./boards.ts";

/** Wider than the map on a card or in a time-lapse. */
const SMALL = 1000;

/** What draws cards follows no link, so it is handed the published pictures themselves. */
export class Inliner {
  readonly #files: ReadonlyMap<string, SiteFile>;
  readonly #side: number;
  readonly #data = recentlyUsed<string, Promise<string>>(64);
  /** The cards of a turn are drawn faster for having the very same board. */
  readonly #boards = recentlyUsed<Board, Promise<Board>>(8);

  constructor(files: readonly SiteFile[], side = SMALL) {
    this.#files = new Map(files.map((file) => [`/${file.address}`, file]));
    this.#side = side;
  }

  async #image<T extends Image>(image: T): Promise<T> {
    const href = await this.#data(image.id, async () => {
      const file = this.#files.get(image.href);
      if (!file) throw new RangeError(`${image.href} is not among the published pictures`);
      return (await import("./images.ts")).asDataUrl(await file.make(), this.#side);
    });
    return { ...image, href };
  }

  bearers<T extends Bearer>(all: readonly T[]): Promise<T[]> {
    return Promise.all(all.map(async (one) => (one.blazon ? { ...one, blazon: await this.#image(one.blazon) } : one)));
  }

  board(board: Board): Promise<Board> {
    return this.#boards(board, async () => ({
      ...board,
      teams: board.teams && (await this.bearers(board.teams)),
      picture: board.picture && (await this.#image(board.picture)),
    }));
  }

  /** A card, or anything else that shows one board. */
  async subject<T extends { readonly board: Board; readonly players: readonly Bearer[] }>(subject: T): Promise<T> {
    return { ...subject, board: await this.board(subject.board), players: await this.bearers(subject.players) };
  }

  async chronicle(chronicle: Chronicle): Promise<Chronicle> {
    const boards = new Map<Board, Board>();
    for (const board of boardsOf(chronicle)) boards.set(board, await this.board(board));
    const inlined = withBoards(chronicle, (board) => boards.get(board) ?? board);
    return { ...inlined, players: await this.bearers(chronicle.players) };
  }
}
