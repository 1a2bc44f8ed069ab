import type { PlaceId, PlayerId } from "../../kit.ts";
import { type Land, profileOf, type Turn } from "./game.ts";

export const landAt = (turn: Turn, hex: PlaceId): Land | undefined =>
  turn.state.lands.findLast(({ at }) => at.includes(hex));

/** Whose home globe this is. */
export const homeAt = (turn: Turn, hex: PlaceId): PlayerId | undefined =>
  turn.world.players.find((player) => turn.state.wizards.get(player)?.home === hex);

export const hasGlobe = (turn: Turn, hex: PlaceId): boolean =>
  turn.state.globes.has(hex) || homeAt(turn, hex) !== undefined;

/** The land on a hex, if this kind of piece may not enter it. */
export function barringAt(turn: Turn, kind: string, hex: PlaceId): Land | undefined {
  const land = landAt(turn, hex);
  return land && profileOf(turn, kind).barred.includes(land.kind) ? land : undefined;
}

export function raze({ state }: Turn, land: Land): void {
  state.lands = state.lands.filter((other) => other !== land);
  state.round.razed.push(land);
}
