import { parentPort } from "node:worker_threads";
import type { Board } from "../../../core/chronicle/board.ts";
import type { Card } from "../../../core/chronicle/theme.ts";
import { drawCard } from "../../../drawing/card.ts";
import { loadFonts } from "../../../drawing/raster/lettering.ts";
import { compileCache } from "../../compile-cache.ts";
import type { Drawn, Request } from "./thread.ts";

let lastBoard: Board | undefined;
let lastPlaceMap: Card["placeMap"];

const answer = (drawn: Drawn): void => parentPort?.postMessage(drawn);

parentPort?.on("message", ({ id, card, board, placeMap }: Request) => {
  lastBoard = board ?? lastBoard;
  if (placeMap !== "same") lastPlaceMap = placeMap;
  drawCard({ ...card, placeMap: lastPlaceMap, board: lastBoard as Board }).then(
    (bytes) => answer({ id, bytes }),
    (failure: unknown) => answer({ id, failure }),
  );
});

compileCache.enableCompileCache?.();
loadFonts();
// This thread is never asked to end, which is when the cache would be written.
compileCache.flushCompileCache?.();
parentPort?.postMessage("ready");
