import frenchRulebook from "../../../docs/rules/wizards-of-grob.fr.md?raw";
import englishRulebook from "../../../docs/rules/wizards-of-grob.md?raw";
import { defineSystem, type Ending, type StateFields, TERRAIN_TERMS } from "../../kit.ts";
import defaultMap from "./board.yaml?raw";
import { type Grob, newState, PARTS, type Turn, wizardOf } from "./game.ts";
import { orders, setup } from "./keys.ts";
import { KEYS } from "./messages/keys.ts";
import { LABELS } from "./messages/labels.ts";
import { says } from "./messages/turn.ts";
import { beginRound, ROUND } from "./round.ts";
import { rulings } from "./rulings.ts";
import { join, leave, setUp } from "./setup.ts";
import { namesOf, tables } from "./tables.ts";
import defaults from "./tables.yaml?raw";
import { globesOf } from "./territory.ts";
import { view } from "./view.ts";

/** Rule 8. */
function victory(turn: Turn): Ending | undefined {
  const { turns } = turn.tables;
  const [leader] = turn.leaders();
  if (turns === "none" || turn.number < turns || leader === undefined) return undefined;
  return { winners: turn.leaders(), why: says.mastery({ turns, score: wizardOf(turn, leader).parts / PARTS }) };
}

function stateFields(turn: Turn): StateFields {
  const { pieces, lands } = turn.state;
  return {
    player(id) {
      const { flux, income, parts, home } = wizardOf(turn, id);
      return { flux, income, score: parts / PARTS, home };
    },
    others: {
      pieces: Object.fromEntries(Array.from(pieces, ([id, { owner, kind, at }]) => [id, { owner, kind, at }])),
      lands,
      globes: Object.fromEntries(globesOf(turn).map(({ at, flux, holders }) => [at, { flux, holders }])),
    },
  };
}

export const wizardsOfGrob = defineSystem<Grob>({
  name: { en: "Wizards of Grob", fr: "Les Sorciers de Grob" },
  rulebook: { en: englishRulebook, fr: frenchRulebook },
  terrains: { plains: TERRAIN_TERMS.plains },
  defaultMap,
  defaults,
  labels: LABELS,
  glossary: KEYS,
  keys: { tables, setup, orders },
  names: namesOf,
  newState,
  join,
  leave,
  setUp,
  beginTurn: beginRound,
  phases: ROUND,
  victory,
  rulings,
  stateFields,
  view,
  starter: async (tables) => (await import("./starter.ts")).starterOf(tables),
});
