import type { Chance } from "./chance.ts";

const WHO = [
  "The vanguard",
  "An old captain",
  "A column of pikes",
  "The baggage train",
  "A lone rider",
  "The night watch",
];
const DID = ["reached", "held", "gave up", "circled", "fired", "mapped", "slept in", "fell back on"];
const WHERE = ["the mill", "a sunken lane", "the north bridge", "a wet orchard", "the quarry", "an empty priory"];
const WHEN = ["at dawn", "in thick fog", "before the rain", "against orders", "on half rations", "as the light failed"];

/** Filler of about so many words, in paragraphs, for campaigns that are only timed or checked. */
export function prose(chance: Chance, words: number): string {
  const sentence = () => `${chance.pick(WHO)} ${chance.pick(DID)} ${chance.pick(WHERE)} *${chance.pick(WHEN)}*.`;
  return Array.from({ length: Math.ceil(words / 50) }, () => Array.from({ length: 5 }, sentence).join(" ")).join(
    "\n\n",
  );
}
