/** Where slips are kept, in the campaign's folder. */
export const SLIPS = "slips";

export const ledgerFileOf = (turn: number): string => `${SLIPS}/${turn}.json`;
