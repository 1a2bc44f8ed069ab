import { LIMITS } from "../../input/limits.ts";
import { namesakeOf } from "../../language/fold.ts";

/** The first of `stem-1`, `stem-2`… that is not taken, for something that an offer brings into being. */
export function freeId(stem: string, taken: readonly string[]): string {
  for (let number = 1; ; number++) {
    const id = `${stem}-${number}`.slice(-LIMITS.idLength);
    if (namesakeOf(id, taken) === undefined) return id;
  }
}
