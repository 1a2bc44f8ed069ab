import type { PlaceId } from "../../kit.ts";

/** What stands on the default board, board.yaml. It is our own design. */

/** Clockwise from the top. */
export const CORNERS: readonly PlaceId[] = ["H1", "O5", "O12", "H15", "A12", "A5"];

/** By the number of wizards, where they are not simply seated round the board. */
const SEATS: Readonly<Record<number, readonly PlaceId[]>> = {
  2: ["H1", "H15"],
  3: ["H1", "O12", "A12"],
  4: ["O5", "O12", "A12", "A5"],
};

export const seatsFor = (wizards: number): readonly PlaceId[] => SEATS[wizards] ?? CORNERS;

const FLUX = { centre: 6, border: 4, doorstep: 3 };
const CENTRE = "H8";
/** Between each corner and the next. */
const BORDERS = ["K4", "N8", "K13", "E13", "B8", "E4"];
/** In front of each corner. */
const DOORSTEPS = ["H3", "M6", "M11", "H13", "C11", "C6"];

export function defaultGlobes(homes: readonly PlaceId[]): Map<PlaceId, number> {
  const globes = new Map([[CENTRE, FLUX.centre], ...BORDERS.map((at) => [at, FLUX.border] as const)]);
  const isEmpty = CORNERS.map((corner) => !homes.includes(corner));
  const isLoneGap = isEmpty.filter(Boolean).length === 1;
  DOORSTEPS.forEach((doorstep, corner) => {
    if (!isEmpty[corner] || isLoneGap) globes.set(doorstep, FLUX.doorstep);
    // The neighbours of a lone empty corner would each have a border globe to themselves: they share its doorstep instead.
    if (isEmpty[corner] && isLoneGap) for (const side of [-1, 0]) globes.delete(BORDERS.at(corner + side) as PlaceId);
  });
  for (const home of homes) globes.delete(home);
  return globes;
}
