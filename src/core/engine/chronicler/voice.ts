import type { Voice } from "../../language/say.ts";
import type { Turn } from "../turn.ts";

/** How the public speaks as a turn ends: a place still under fog has no name. */
export function voiceOf(turn: Turn): Required<Voice> {
  const { language, map } = turn.campaign;
  return {
    language,
    hasAddresses: map.places === undefined,
    playerName: (id) => turn.world.realms.get(id)?.name,
    hexName(at) {
      const name = map.names.get(at);
      return name && turn.system.view.terrainOf(turn, turn.hex(at)) !== "fog" ? name : undefined;
    },
  };
}
