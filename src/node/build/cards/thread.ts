import { Worker } from "node:worker_threads";
import type { Board } from "../../../core/chronicle/board.ts";
import type { Card } from "../../../core/chronicle/theme.ts";

/** The board is left out when it is the one sent last, as it is for all the cards of a turn; and so is its map of places. */
export interface Request {
  readonly id: number;
  readonly card: Omit<Card, "board" | "placeMap">;
  readonly placeMap: Card["placeMap"] | "same";
  readonly board: Board | undefined;
}

export type Drawn = { readonly id: number } & ({ readonly bytes: Uint8Array } | { readonly failure: unknown });

interface Waiting {
  resolve(bytes: Uint8Array): void;
  reject(failure: unknown): void;
}

/** Draws share cards on another core. Started early, it loads sharp and the fonts while the replay runs. */
export class CardThread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, Waiting>();
  #sent = 0;
  #lastBoard: Board | undefined;
  #lastPlaceMap: Card["placeMap"];
  #crash: unknown;
  #isReady = false;

  constructor(script: URL) {
    this.#worker = new Worker(script, { execArgv: [] });
    this.#worker.on("message", (drawn: Drawn | "ready") => (drawn === "ready" ? this.#begin() : this.#settle(drawn)));
    this.#worker.on("error", (failure) => {
      this.#crash = failure;
      for (const id of this.#waiting.keys()) this.#settle({ id, failure });
    });
  }

  draw({ board, placeMap, ...card }: Card): Promise<Uint8Array> {
    if (this.#crash) return Promise.reject(this.#crash);
    const request: Request = {
      id: this.#sent++,
      card,
      board: board === this.#lastBoard ? undefined : board,
      placeMap: placeMap === this.#lastPlaceMap ? "same" : placeMap,
    };
    this.#lastPlaceMap = placeMap;
    this.#lastBoard = board;
    this.#worker.ref();
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.set(request.id, { resolve, reject }));
  }

  #begin(): void {
    this.#isReady = true;
    this.#letGoIfIdle();
  }

  /** An idle thread must not keep the command alive. But Node 24 can abort if it exits while one is still loading. */
  #letGoIfIdle(): void {
    if (this.#isReady && this.#waiting.size === 0) this.#worker.unref();
  }

  #settle(drawn: Drawn): void {
    const waiting = this.#waiting.get(drawn.id);
    this.#waiting.delete(drawn.id);
    this.#letGoIfIdle();
    if ("bytes" in drawn) waiting?.resolve(drawn.bytes);
    else waiting?.reject(drawn.failure);
  }
}
