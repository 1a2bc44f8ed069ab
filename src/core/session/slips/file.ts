/** Where a turn's slips are kept, in the campaign's folder. */
export const ledgerFileOf = (turn: number): string => `slips/${turn}.json`;
