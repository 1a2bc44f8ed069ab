import { catalogue, type Question } from "../../kit.ts";
import { RESULTS } from "./messages/terms.ts";

const says = catalogue({ result: { en: "result", fr: "résultat" } });

/** A victory may be only a moral one. */
export const questions = (): Question[] => [
  { kind: "word", path: ["result"], label: says.result(), among: Object.keys(RESULTS), names: RESULTS },
];
