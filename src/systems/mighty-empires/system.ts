import frenchRulebook from "../../../docs/rules/mighty-empires.fr.md?raw";
import englishRulebook from "../../../docs/rules/mighty-empires.md?raw";
import { defineSystem, type Ending, type StateFields } from "../../kit.ts";
import { questions } from "./account.ts";
import { empireOf, fortunesOf, type MightyEmpires, newYear, type Turn } from "./game.ts";
import { orders, setup } from "./keys.ts";
import { censusOf } from "./land.ts";
import { KEYS } from "./messages/keys.ts";
import { LABELS } from "./messages/labels.ts";
import { says } from "./messages/land.ts";
import { TERRAINS } from "./messages/terms.ts";
import { heroesOf } from "./phases/characters.ts";
import { rulings } from "./rulings.ts";
import { beginYear, join, leave, livery, setUp } from "./setup.ts";
import { namesOf, tables } from "./tables.ts";
import defaults from "./tables.yaml?raw";
import { view } from "./view.ts";
import { YEAR } from "./year.ts";

/** Rule 18. */
function victory(turn: Turn): Ending | undefined {
  const size = turn.tables["victory-size"];
  const isGreat = (player: string): boolean => size !== "none" && censusOf(turn, player).size >= size;
  const winners = turn.leaders(
    turn.world.players.filter((player) => isGreat(player) || fortunesOf(turn, player).hasEliminated),
  );
  if (winners.length === 0) return undefined;
  return { winners, why: winners.every(isGreat) ? says.wonBySize({ size }) : says.wonByConquest() };
}

function stateFields(turn: Turn): StateFields {
  const characters = heroesOf(turn).map(
    ({ id, character: { player, points, died, wound, misses, profile, abilities } }) => [
      id,
      { owner: player, points, dead: died !== undefined, wounded: wound !== undefined, misses, profile, abilities },
    ],
  );
  return {
    player(id) {
      const { gold, capital } = empireOf(turn, id);
      return { size: censusOf(turn, id).size, gold, earned: fortunesOf(turn, id).summer.earned, capital };
    },
    others: { characters: Object.fromEntries(characters) },
  };
}

export const mightyEmpires = defineSystem<MightyEmpires>({
  name: { en: "Mighty Empires", fr: "Mighty Empires" },
  rulebook: { en: englishRulebook, fr: frenchRulebook },
  terrains: TERRAINS,
  defaults,
  labels: LABELS,
  glossary: KEYS,
  keys: { tables, setup, orders },
  names: namesOf,
  newState: () => ({ empires: new Map(), characters: new Map(), enchantments: [], year: newYear() }),
  livery,
  join,
  leave,
  setUp,
  beginTurn: beginYear,
  phases: YEAR,
  questions,
  victory,
  rulings,
  stateFields,
  view,
  starter: async (tables) => (await import("./starter.ts")).starterOf(tables),
});
