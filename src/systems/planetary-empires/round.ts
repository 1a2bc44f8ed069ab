import { diceSample, type Phase } from "../../kit.ts";
import { newRound, type PlanetaryEmpires, type Turn } from "./game.ts";
import { sizeOf } from "./land.ts";
import { says } from "./messages/battles.ts";
import { PHASES } from "./messages/terms.ts";
import { offersOf } from "./offers.ts";
import { fightApocalypse } from "./phases/apocalypse.ts";
import { targetsOf } from "./phases/attacks.ts";
import { wageWar } from "./phases/battles.ts";
import { rollInitiative } from "./phases/initiative.ts";
import { giveOutSpecials } from "./phases/specials.ts";

export function beginRound(turn: Turn): void {
  turn.state.round = newRound();
  const { apocalypse } = turn.orders;
  if (apocalypse && turn.isOpen) turn.reject(apocalypse.slot, says.stillOpen());
}

function battleSample(turn: Turn): string {
  const [attack] = turn.world.order.flatMap((player) => targetsOf(turn, player).slice(0, 1));
  if (!attack) return "";
  const { attacker, defender, at } = attack;
  return `battles:\n  - { attacker: ${attacker}, defender: ${defender}, at: ${at}, winner: ${attacker}, capture: [3, 4] }`;
}

/** Offered once somebody could win within the turn. */
function apocalypseSample(turn: Turn): string {
  const { players } = turn.world;
  const size = turn.tables["victory-size"];
  const isNear = size !== "none" && players.some((player) => sizeOf(turn, player) + 2 >= size);
  return isNear ? "apocalypse: { winner: order }" : "";
}

export const ROUND: readonly Phase<PlanetaryEmpires>[] = [
  {
    keys: ["specials"],
    title: PHASES.specials,
    isSecret: false,
    sample: (turn) => diceSample("specials", [...turn.state.specials.keys()], turn.world.players.length),
    play: giveOutSpecials,
  },
  {
    keys: ["initiative"],
    title: PHASES.initiative,
    isSecret: false,
    sample: (turn) => diceSample("initiative", turn.world.players, turn.tables["initiative-die"]),
    play: rollInitiative,
  },
  {
    keys: ["battles", "attacks"],
    rosterKey: "attacks",
    title: PHASES.attacks,
    isSecret: false,
    sample: battleSample,
    offers: offersOf,
    play: wageWar,
  },
  {
    keys: ["apocalypse"],
    title: PHASES.apocalypse,
    isSecret: false,
    isClosing: true,
    sample: apocalypseSample,
    play: fightApocalypse,
  },
];
