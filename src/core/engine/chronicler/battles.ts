import type { Report } from "../../chronicle/story.ts";
import type { Army, PublishedBattle } from "../../chronicle/turn.ts";
import { label, sentence, type Voice } from "../../language/say.ts";
import { type Battle, lineUpOf, resultOf } from "../battles/battles.ts";
import { datedVerdictOf } from "../battles/postponed.ts";
import type { PlayerId } from "../world.ts";
import { linesOf } from "./wording.ts";

export function battleOf(battle: Battle, number: number, reports: Report[], voice: Voice): PublishedBattle {
  const { attackers, defenders, between, keys, score, outcome, losers } = battle;
  const armyOf = (player: PlayerId): Army => {
    const { points, working = [], effects = [] } = battle.armies?.get(player) ?? {};
    const standIn = keys?.["played-by"]?.get(player);
    return {
      player,
      standIn,
      points,
      working: linesOf(working, voice),
      effects: effects.map((effect) => sentence(effect, voice)),
    };
  };
  return {
    number,
    title: keys?.title ?? reports[0]?.title ?? label(battle.title ?? lineUpOf(battle), voice),
    date: keys?.date,
    at: battle.at ?? keys?.at,
    attackers: attackers.map(armyOf),
    defenders: defenders.map(armyOf),
    ...(between && { between: between.map((side) => [...side]) }),
    outcome,
    ...(outcome === "draw" && losers.length > 0 && { beaten: [...losers] }),
    winners: [...battle.winners],
    result: label(resultOf(battle), voice),
    verdict: sentence(datedVerdictOf(battle), voice),
    score: score && [...score],
    terms: (battle.terms ?? []).map((term) => sentence(term, voice)),
    reports,
  };
}
