import frenchRulebook from "../../../docs/rules/club.fr.md?raw";
import englishRulebook from "../../../docs/rules/club.md?raw";
import { ANY_TERRAIN, defineSystem, type Names, Spelling, spellingWith, things, UNDECIDED } from "../../kit.ts";
import { questions } from "./account.ts";
import { type Club, newState } from "./game.ts";
import { orders, setup } from "./keys.ts";
import { KEYS } from "./messages/keys.ts";
import { LABELS } from "./messages/labels.ts";
import { kinds } from "./messages/terms.ts";
import { ROUND } from "./round.ts";
import type { Rule } from "./rules/model.ts";
import { rankingNames, rulesIn } from "./rules/rules.ts";
import { rulings } from "./rulings.ts";
import { beginTurn, join, leave, setUp } from "./setup.ts";
import { stateFields, victory } from "./standings.ts";
import { type Tables, tables } from "./tables.ts";
import defaults from "./tables.yaml?raw";
import { view } from "./view.ts";

const namesOf = (rules: readonly Rule[]): Spelling =>
  new Spelling(kinds.rule, new Set(rules.flatMap(({ name }) => name ?? [])));

function names(given: Tables): Names {
  const { figures, figureNames, actions, afterBattle, endOfTurn } = rulesIn(given);
  return {
    figure: figureNames,
    "ranked-by": rankingNames(figures),
    grade: new Spelling(things.result, given.results),
    action: spellingWith(kinds.action, {}, actions),
    result: spellingWith(things.result, UNDECIDED, new Map(), [...Object.keys(UNDECIDED), ...given.results]),
    "battle-number": new Spelling(kinds.battleNumber, given["battle-numbers"]),
    "order-number": new Spelling(things.key, new Set([...actions.values()].flatMap(({ numbers }) => numbers))),
    "battle-rule": namesOf(afterBattle),
    "turn-rule": namesOf(endOfTurn),
  };
}

/** A campaign of the club's own, whose rules are data under `house-rules`. */
export const club = defineSystem<Club>({
  name: { en: "The club's own rules", fr: "Les règles du club" },
  rulebook: { en: englishRulebook, fr: frenchRulebook },
  terrains: ANY_TERRAIN,
  hasPlaces: true,
  defaultMap: "",
  defaults,
  labels: LABELS,
  glossary: KEYS,
  keys: { tables, setup, orders },
  names,
  newState,
  livery: (_, { race, faction }) => ({ people: race ?? faction }),
  join,
  leave,
  setUp,
  beginTurn,
  phases: ROUND,
  questions,
  hasFreeBattles: true,
  stakes: ({ map }) => map.ids,
  victory,
  rulings,
  stateFields,
  view,
  starter: async () => (await import("./starter.ts")).starter,
});
