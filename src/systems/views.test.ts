import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playCampaign } from "../core/engine/replay/play-campaign.ts";
import { currentState } from "../core/engine/state.ts";
import { offersOf } from "../core/session/offers.ts";
import { campaignAt } from "../node/campaigns/open.ts";
import { campaignOf } from "../testing/campaigns.ts";
import { readCase } from "../testing/cases.ts";
import { SYSTEMS } from "./index.ts";

function refuseChange() {
  throw new TypeError("Cannot change a frozen collection");
}

/** Frozen rather than compared, so that a change which is undone afterwards is caught too. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  const isCollection = value instanceof Map || value instanceof Set;
  if (isCollection) {
    for (const key of ["set", "add", "delete", "clear"]) Object.defineProperty(value, key, { value: refuseChange });
  }
  Object.freeze(value);
  for (const inner of isCollection ? value.values() : Object.values(value)) frozen(inner);
  return value;
}

/** A copy of the turn, whose world cannot change and on which nothing can be told, reported or awaited. */
function stillOf(turn) {
  const still = turn.over(frozen(structuredClone(turn.world)));
  for (const key of ["problems", "needs", "battles"]) still[key] = Object.freeze([...turn[key]]);
  still.chapters = frozen([{ events: [] }]);
  return still;
}

/** Asks a system everything that is only a question. */
function lookAt(turn) {
  const { view, phases } = turn.system;
  currentState(turn);
  turn.system.victory?.(turn);
  for (const ask of [view.figures, view.scene, view.sides, view.heroes]) ask?.(turn);
  for (const hex of turn.world.land.values()) {
    for (const ask of [view.terrainOf, view.yieldOf]) ask?.(turn, hex);
    view.hindrances?.(turn)(hex);
  }
  const played = phases.filter(({ offBy }) => !offBy?.(turn.tables));
  for (const player of turn.world.players) {
    for (const ask of [view.figuresOf, view.rankOf, view.dispatch]) ask?.(turn, player);
    if (turn.isOpen) offersOf(turn, player);
  }
  for (const { sample } of played) sample?.(turn);
}

const WITHOUT_RULES = {
  "campaign.yaml": "rules: none\nplayers: { orcs: {}, elves: {} }",
  "turns/1.yaml": "battles: [{ attacker: orcs, defender: elves, winner: orcs }]",
  "turns/2.yaml": "status: open",
};

function soundCampaignsOf(rules) {
  if (rules === "none") return [WITHOUT_RULES];
  return [`${rules}/cases`, "../core/engine/cases"]
    .map((folder) => join(import.meta.dirname, folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".case"))
    .map((path) => readCase(path))
    .filter(({ marks }) => marks.every(({ severity }) => severity !== "error"))
    .map(({ files }) => files)
    .filter((files) => files["campaign.yaml"]?.includes(rules));
}

test.each(Object.keys(SYSTEMS))(
  "no view, sample or offer of %s changes the state, in any turn of its cases",
  async (rules) => {
    const stills = [];
    for (const files of soundCampaignsOf(rules)) {
      playCampaign(await campaignAt(campaignOf(files)), {
        withDrafts: true,
        each: (turn) => stills.push(stillOf(turn)),
      });
    }
    expect(new Set(stills.map(({ isOpen }) => isOpen))).toEqual(new Set([true, false]));
    for (const still of stills) lookAt(still);
    expect(() => stills[0].world.land.clear()).toThrow("frozen");
  },
);
