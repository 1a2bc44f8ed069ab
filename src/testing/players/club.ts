import type { Edit } from "../../core/edit/edit.ts";
import { club } from "../../systems/club/system.ts";
import type { Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { playedOut } from "./played-out.ts";
import { anyOf, randomTurn, type Table } from "./random.ts";

/** Any result that the club's rules know, for a battle that is written or that two banners owe. */
function result(turn, { slot, players }, chance): Edit[] {
  const { results, "battle-numbers": names } = turn.tables;
  const isWritten = slot.path.length > 1;
  const path = isWritten ? slot.path.slice(0, 2) : ["battles", turn.orders.battles?.length ?? 0];
  const grade = chance.oneIn(2) ? chance.pick(results) : undefined;
  const won = { winner: chance.pick(players), ...(grade && { result: grade }) };
  const counts = () => Object.fromEntries(players.map((player) => [player, chance.die(6)]));
  const keys = {
    ...(chance.oneIn(4) ? { result: chance.pick(["draw", "unplayed"]) } : won),
    ...(names.length > 0 && { numbers: Object.fromEntries(names.map((name) => [name, counts()])) }),
  };
  if (isWritten) return Object.entries(keys).map(([key, value]) => ({ op: "set", path: [...path, key], value }));
  const { at } = turn.battles.find(({ keys }) => !keys);
  return [{ op: "append", path: ["battles"], value: { between: players, at, ...keys } }];
}

/** A battle is fought before the next is declared, and none is declared while banners owe one. */
function choose(offers, chance, turn) {
  const isBusy = turn.needs.some(({ kind, slot }) => slot.path[0] === "battles" && kind !== "orders");
  const isAttack = ({ edit }) => `${edit.path}` === "battles";
  const isStale = ({ edit }) => edit.path[2] === "then" && edit.path[1] < turn.orders.battles.length - 1;
  const open = offers.filter((offer) => !isStale(offer) && !(isBusy && isAttack(offer)));
  return open.length > 0 ? anyOf(open, chance) : undefined;
}

export const TABLE: Table = { result, choose, steps: 3 };

/** Plays any campaign of `rules: club` at random, from its campaign.yaml and map.yaml, until it is won or `turns` are played. */
export function playCampaign(files: Files, { seed, turns, tries = 0 }): Files {
  return playedOut(club, { ...files }, turns, new Chance(seed), randomTurn(TABLE, tries));
}
