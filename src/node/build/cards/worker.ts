import { parentPort } from "node:worker_threads";
import type { Board } from "../../../core/chronicle/board.ts";
import { drawCard } from "../../../drawing/card.ts";
import { loadFonts } from "../../../drawing/raster/lettering.ts";
import { compileCache } from "../../compile-cache.ts";
import type { Drawn, Request } from "./thread.ts";

let lastBoard: Board | undefined;

const answer = (drawn: Drawn): void => parentPort?.postMessage(drawn);

parentPort?.on("message", ({ id, card, board }: Request) => {
  lastBoard = board ?? lastBoard;
  drawCard({ ...card, board: lastBoard as Board }).then(
    (bytes) => answer({ id, bytes }),
    (failure: unknown) => answer({ id, failure }),
  );
});

compileCache.enableCompileCache?.();
// This thread is never asked to end, which is when the cache would be written.
loadFonts().then(() => compileCache.flushCompileCache?.());
