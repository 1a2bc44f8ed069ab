import type { Board, Overlay } from "../chronicle/board.ts";
import type { Player } from "../chronicle/chronicle.ts";
import type { Look } from "../chronicle/vocabulary.ts";
import type { Address } from "../hex/address.ts";
import { centreOf } from "../hex/layout.ts";
import type { Language } from "../language/phrase.ts";
import { circle, escaped, fill, shape } from "./svg.ts";

export interface MapOptions {
  readonly board: Board;
  readonly players: readonly Player[];
  readonly look: Look;
  readonly language: Language;
  /** Unique in the page. */
  readonly id: string;
  readonly title: string;
  /** The hexes to crop around and ring. */
  readonly focus?: readonly Address[] | undefined;
  readonly overlay?: Overlay | undefined;
}

export function drawMap({ board, players, title }: MapOptions): string {
  const hexes = board.tiles.map(({ at, owner }) => {
    const { x, y } = centreOf(at, board.layout);
    return shape(
      circle({ x: x * 60, y: y * 60 }, 50),
      fill(players.find(({ id }) => id === owner)?.colour ?? "#ccbb99"),
    );
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 1200 900" role="img" aria-label="${escaped(title)}">${hexes.join("")}</svg>`;
}
