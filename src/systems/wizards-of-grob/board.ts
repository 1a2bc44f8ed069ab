import type { Address } from "../../hex/address.ts";

/** What stands on the default board, board.yaml. It is our own design. */

/** Clockwise from the top. */
export const CORNERS: readonly Address[] = ["F1", "K4", "K9", "F11", "A9", "A4"];

/** By the number of wizards, where they are not simply seated round the board. */
const SEATS: Readonly<Record<number, readonly Address[]>> = {
  2: ["F1", "F11"],
  3: ["F1", "K9", "A9"],
  4: ["K4", "K9", "A9", "A4"],
};

export const seatsFor = (wizards: number): readonly Address[] => SEATS[wizards] ?? CORNERS;

const CENTRE = { at: "F6", flux: 6 };

/** One before each corner, and one between each corner and the next, both in the order of the corners. */
const DOORSTEPS = { at: ["F3", "I5", "I8", "F9", "C8", "C5"], flux: 2 };
const BORDERS = { at: ["H3", "J6", "H9", "D9", "B6", "D3"], flux: 4 };

export function defaultGlobes(homes: readonly Address[]): Map<Address, number> {
  const globes = new Map([[CENTRE.at, CENTRE.flux]]);
  for (const ring of [DOORSTEPS, BORDERS]) for (const at of ring.at) globes.set(at, ring.flux);
  for (const home of homes) globes.delete(home);
  return globes;
}
