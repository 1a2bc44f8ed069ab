import frenchRulebook from "../../../docs/rules/planetary-empires.fr.md?raw";
import englishRulebook from "../../../docs/rules/planetary-empires.md?raw";
import { defineSystem, type Ending, type Names, type StateFields, spellingOf, things } from "../../kit.ts";
import { questions } from "./account.ts";
import { factionNamed, factionNames, factionOf, factionsOf } from "./factions.ts";
import { forceOf, newRound, type PlanetaryEmpires, type Turn } from "./game.ts";
import { orders, setup } from "./keys.ts";
import { isSpecial, sizeOf } from "./land.ts";
import { KEYS } from "./messages/keys.ts";
import { LABELS } from "./messages/labels.ts";
import { says } from "./messages/setup.ts";
import { INSTALLATIONS, kinds, SIDES, TERRAINS } from "./messages/terms.ts";
import { beginRound, ROUND } from "./round.ts";
import { rulings } from "./rulings.ts";
import { join, setUp } from "./setup.ts";
import { type Tables, tables } from "./tables.ts";
import defaults from "./tables.yaml?raw";
import { view } from "./view.ts";

function names(given: Tables): Names {
  // Resolved now, so that a slip in the club's factions is reported even if nobody plays them.
  factionsOf(given);
  return {
    building: spellingOf(things.building, INSTALLATIONS),
    faction: factionNames(given),
    side: spellingOf(kinds.side, SIDES),
  };
}

/** Rule 11. */
function victory(turn: Turn): Ending | undefined {
  const size = turn.tables["victory-size"];
  if (size === "none") return undefined;
  const winners = turn.leaders().filter((player) => sizeOf(turn, player) >= size);
  return winners.length > 0 ? { winners, why: says.wonBySize({ size }) } : undefined;
}

function stateFields(turn: Turn): StateFields {
  const { controllers, captures } = turn.state.round;
  return {
    player: (id) => ({ ...forceOf(turn, id), side: factionOf(turn, id).side }),
    hex: ({ at }) => (isSpecial(turn, at) ? { controller: controllers.get(at) ?? null } : {}),
    others: { captures },
  };
}

export const planetaryEmpires = defineSystem<PlanetaryEmpires>({
  name: { en: "Planetary Empires", fr: "Empire planétaire" },
  rulebook: { en: englishRulebook, fr: frenchRulebook },
  terrains: TERRAINS,
  defaults,
  labels: LABELS,
  glossary: KEYS,
  keys: { tables, setup, orders },
  names,
  newState: () => ({ forces: new Map(), specials: new Map(), round: newRound() }),
  livery(given, { faction }) {
    const { name: people, colour, emblem } = factionNamed(given, faction);
    return { people, colour, emblem };
  },
  join,
  // A realm is nothing but its hexes, which the engine hands on.
  leave: () => () => {},
  setUp,
  beginTurn: beginRound,
  phases: ROUND,
  questions,
  victory,
  rulings,
  stateFields,
  view,
  starter: async (tables) => (await import("./starter.ts")).starterOf(tables),
});
