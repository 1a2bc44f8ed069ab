export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const clamped = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
