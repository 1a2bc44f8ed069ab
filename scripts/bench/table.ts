import type { Sample } from "./timing.ts";

export const figure = ({ ms, mb }: Sample): string => `${Math.round(ms)} ms${mb ? `, ${Math.round(mb)} MB` : ""}`;
const times = (ratio: number): string => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;
export const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

/** A row for what we do beside another tool. */
export const race = (what: string, ours: Sample, rival: string, theirs: Sample): void =>
  row(what, figure(ours), `${rival}: ${figure(theirs)}`, `${times(theirs.ms / ours.ms)} as fast`);

/** A row for what we do beside something smaller. */
export const cost = (what: string, ours: Sample, base: string, least: Sample): void =>
  row(what, figure(ours), `${base}: ${figure(least)}`, `${times(ours.ms / least.ms)} as long`);
