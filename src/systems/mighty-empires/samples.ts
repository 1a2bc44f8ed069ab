import type { Turn } from "./game.ts";
import { inPlay } from "./land.ts";
import type { PHASES } from "./messages/terms.ts";
import { raceOf } from "./races.ts";

const battle = (key: string, attacker: string, defender: string): string =>
  `${key}:\n  - { attacker: ${attacker}, defender: ${defender}, winner: ${attacker}, result: minor }`;

const conquest = (key: string, player: string): string =>
  `${key}:\n  ${player}:\n    - claim: A1\n    - conquer: B1\n    - raid: [3, 4]`;

/** How a phase is written, for the template of a new turn. Empty if it takes only dice, or nobody can play it. */
export function sampleOf(key: keyof typeof PHASES, turn: Turn): string {
  const players = inPlay(turn);
  const [first = "a", second = "b"] = players;
  const undead = players.find((player) => raceOf(turn, player)["winter-war"]);
  const [character] = turn.state.characters.keys();
  switch (key) {
    case "spring":
    case "autumn":
      return `${key}:\n  ${first}: { roll: 4, target: A1, range: [3, 4] }\n  ${second}: pass`;
    case "events":
      return `${key}:\n  ${first}: land-grab\n  ${second}: { event: diplomacy, target: ${first} }`;
    case "challenges":
      return `${key}:\n  ${first}: ${second}`;
    case "battles":
      return battle(key, first, second);
    case "conquest":
      return conquest(key, first);
    case "winter-battles":
      return undead ? battle(key, undead, undead === first ? second : first) : "";
    case "winter-conquest":
      return undead ? conquest(key, undead) : "";
    case "advances":
      return character ? `${key}:\n  - { character: ${character}, roll: 7, choose: WS }` : "";
    default:
      return "";
  }
}
