import type { Formula, Hex, Value } from "../../kit.ts";
import { isUnder, type Turn } from "./game.ts";
import { buildingOn, isCoast, isFortified, isRiver, isSea, rulesOn } from "./land.ts";
import { says } from "./messages/revenue.ts";
import { raceOf } from "./races.ts";
import type { Tables } from "./tables.ts";

/** What a hex can pay, whatever has befallen it. */

const seamOf = ({ mines }: Tables, { terrain }: Hex): Formula =>
  terrain === "mountain" ? mines.mountain : mines.river;

/** A mountain castle or city that pays as a mine, and never runs out. */
export const isHold = (turn: Turn, hex: Hex): boolean =>
  hex.terrain === "mountain" && isFortified(hex) && (raceOf(turn, hex.owner)["mountain-holds"] ?? false);

export const oreOf = (turn: Turn, hex: Hex): Formula | undefined =>
  buildingOn(hex) === "mine" || isHold(turn, hex) ? seamOf(turn.tables, hex) : undefined;

function hasHarbour(turn: Turn, { at }: Hex): boolean {
  const isShore = (next: string): boolean => !isSea(turn, next) && isCoast(turn, next);
  return isCoast(turn, at) || (turn.tables["inland-ports"] && turn.map.neighbours(at).some(isShore));
}

export function tollOf(turn: Turn, hex: Hex): Formula | undefined {
  const toll = turn.tables.sea ? rulesOn(turn, hex)?.port : undefined;
  return toll && hasHarbour(turn, hex) ? toll : undefined;
}

/** The land's tax, then the building's. */
export function taxesOf(turn: Turn, hex: Hex, isDry = false): Formula[] {
  const { at, terrain } = hex;
  if (terrain === "sea") return [];
  const kind =
    terrain !== "mountain" && isRiver(turn, at) ? "river" : (terrain as Exclude<keyof Tables["taxes"], "slot">);
  const mine = isDry ? undefined : seamOf(turn.tables, hex);
  const parts = [turn.tables.taxes[kind], buildingOn(hex) === "mine" ? mine : rulesOn(turn, hex)?.tax];
  return parts.filter((part): part is Formula => part !== undefined && (part.count > 0 || part.plus > 0));
}

/** Why an owned hex pays nothing of any kind, if it does not. */
export function barrenBecause(turn: Turn, { at }: Hex, isLinked: (at: string) => boolean): Value | undefined {
  if (!isLinked(at)) return says.cutOff({ hex: at });
  return isUnder(turn, "mists", at) ? says.misted({ hex: at }) : undefined;
}
