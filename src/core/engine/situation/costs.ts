import type { Value } from "../../language/phrase.ts";
import type { PlaceId } from "../../map/topology.ts";
import { isOpenTo, owedIn } from "../orders/open-phases.ts";
import { turnInPlay } from "../replay/read-turn.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId } from "../world.ts";
import { hasSecrets, situationOf, turnIn } from "./situation.ts";

export interface UnwordedCost {
  readonly at: PlaceId;
  readonly player: PlayerId;
  readonly text: Value;
}

/** What each place would cost each player, by the offers that anyone can see are open to them after this turn. */
export function costsAfter(last: Turn): UnwordedCost[] {
  const phases = last.system.phases.filter(({ offers }) => offers);
  if (last.world.ending || phases.length === 0) return [];
  const real = turnInPlay(last);
  const isAllKnown = !hasSecrets(last.system) && real.waiting.length === 0;
  const turn = isAllKnown ? real : turnIn(situationOf(real), last.system);
  return turn.world.players.flatMap((player) =>
    phases
      .filter((phase) => isOpenTo(turn, player, phase))
      .flatMap((phase) => phase.offers?.(turn, player, owedIn(turn, player, phase)) ?? [])
      .flatMap(({ at, note }) => (at && note ? { at, player, text: note } : [])),
  );
}
