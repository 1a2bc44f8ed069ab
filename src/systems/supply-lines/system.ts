import frenchRulebook from "../../../docs/rules/supply-lines.fr.md?raw";
import englishRulebook from "../../../docs/rules/supply-lines.md?raw";
import { defineSystem, type Ending, type StateFields, spellingOf } from "../../kit.ts";
import { questions } from "./account.ts";
import { pointsOf, upkeepOf } from "./composition.ts";
import { newState, type SupplyLines, type Turn } from "./game.ts";
import { orders, setup } from "./keys.ts";
import { knownTo } from "./known-world.ts";
import { capitalsOf, isExplored } from "./land.ts";
import { KEYS } from "./messages/keys.ts";
import { LABELS } from "./messages/labels.ts";
import { says } from "./messages/land.ts";
import { FINDINGS, kinds, TERRAINS } from "./messages/terms.ts";
import { treasuryOf } from "./purses.ts";
import { beginRound, ROUND } from "./round.ts";
import { rulings } from "./rulings.ts";
import { join, leave } from "./setup.ts";
import { tables } from "./tables.ts";
import defaults from "./tables.yaml?raw";
import { view } from "./view.ts";

/** Rule 22. */
function victory(turn: Turn): Ending | undefined {
  const winners = turn.world.players.filter((player) => capitalsOf(turn, player).length === turn.state.capitals.size);
  return winners.length > 0 ? { winners, why: says.everyCapital() } : undefined;
}

function stateFields(turn: Turn): StateFields {
  const armies = turn.state.armies.map((army) => {
    const { id, owner, at, reserve } = army;
    return [id, { owner, at, points: pointsOf(army), reserve: reserve.held, upkeep: upkeepOf(turn.tables, army) }];
  });
  const intel = turn.state.round.intel.map(({ player, target, learned }) => ({ player, target: target.id, learned }));
  return {
    player(id) {
      const { supply, crowns } = treasuryOf(turn, id);
      return { capitals: capitalsOf(turn, id).length, supply: supply.held, crowns: crowns.held };
    },
    hex: ({ at }) => ({ explored: isExplored(turn, at) }),
    others: { armies: Object.fromEntries(armies), intel },
  };
}

export const supplyLines = defineSystem<SupplyLines>({
  name: { en: "Supply Lines", fr: "Lignes de ravitaillement" },
  rulebook: { en: englishRulebook, fr: frenchRulebook },
  terrains: TERRAINS,
  defaults,
  labels: LABELS,
  glossary: KEYS,
  keys: { tables, setup, orders },
  names: () => ({ finding: spellingOf(kinds.finding, FINDINGS) }),
  newState,
  join,
  leave,
  beginTurn: beginRound,
  phases: ROUND,
  knownTo,
  questions,
  victory,
  rulings,
  stateFields,
  view,
  starter: async (tables) => (await import("./starter.ts")).starterOf(tables),
});
