import { diceSample, EVERYONE, type Phase } from "../../kit.ts";
import { D10, type Grob, newRound, type Turn, wizardOf } from "./game.ts";
import { PHASES } from "./messages/terms.ts";
import { says } from "./messages/turn.ts";
import { fluxBudget, goOffers } from "./offers.ts";
import { drawFlux } from "./phases/draw.ts";
import { takeGoes } from "./phases/go.ts";
import { rollInitiative } from "./phases/initiative.ts";
import { goHome } from "./pieces.ts";

/** Rules 3 and 4: lost counters are free again, and killed wizards come home. */
export function beginRound(turn: Turn): void {
  turn.state.round = newRound();
  for (const player of turn.world.players) {
    const wizard = wizardOf(turn, player);
    wizard.granted = { income: 0, parts: 0 };
    if (turn.state.pieces.has(player)) continue;
    goHome(turn, player);
    turn.tell(EVERYONE, says.returned({ player, hex: wizard.home }));
  }
}

function goSample(turn: Turn): string {
  const [first = "a", second = "b"] = turn.world.players;
  const [animate] = turn.tables.animates.keys();
  return `orders:
  ${first}:
    move:
      - { piece: ${first}, path: [H2, H3] }
    cast:
      - { land: forest, at: [G5, H5], roll: 4 }
      - { animate: ${animate}, id: grunt, at: G4, roll: 8 }
    fight:
      G4: { ${first}: 7, ${second}: 4 }
    destroy:
      - { piece: stomper, roll: 5 }
  ${second}: pass`;
}

export const ROUND: readonly Phase<Grob>[] = [
  {
    keys: ["initiative"],
    title: PHASES.initiative,
    isSecret: false,
    sample: (turn) => diceSample("initiative", turn.world.players, D10.sides),
    play: rollInitiative,
  },
  {
    keys: ["orders"],
    title: PHASES.orders,
    isSecret: false,
    sample: goSample,
    offers: goOffers,
    budgets: fluxBudget,
    play: takeGoes,
  },
  // Nothing is written under `draw`: it lets a ruling come `before` it.
  { keys: ["draw"], title: PHASES.draw, isSecret: false, play: drawFlux },
];
